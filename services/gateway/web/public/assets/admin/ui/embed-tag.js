// The tag that puts one puzzle in an article.

import { h } from '../../core/dom.js';
import { withQuery } from '../../core/api.js';
import { GAMES, pathsOf } from '../../games.js';
import { openDialog } from '../../ui/dialog.js';
import { copyButton } from '../../ui/share.js';
import { sitePath } from '../requests.js';
import { info } from '../session.js';
import { actionButton } from './actions.js';

/** @import { DailyGame } from '../calendar/games.js' */
/** @typedef {{ date?: string, code?: string }} Puzzle A day's, or one without a day. */

/**
 * @param {DailyGame} game
 * @param {Puzzle} puzzle
 * @param {Parameters<typeof actionButton>[2]} [options]
 */
export const tagButton = (game, puzzle, options) =>
  actionButton('Copy the tag', () => showTag(game, puzzle), options);

/**
 * @param {DailyGame} game
 * @param {Puzzle} puzzle
 */
export function showTag({ id, name, language }, puzzle) {
  const root = info.publicUrl ?? location.origin + sitePath('');
  const [path] = GAMES.filter((game) => game.id === name).flatMap(pathsOf);
  // A game in several languages has a puzzle in each on the same day.
  const query = id === name ? puzzle : { ...puzzle, language };
  const attributes = Object.entries({ game: path.slice(1), ...query })
    .map(([attribute, value]) => `data-${attribute}="${value}"`)
    .join(' ');
  const tag = `<script src="${root}/embed.js" ${attributes} async></script>`;
  const address = root + withQuery(path, query);
  openDialog(
    'Put it in an article',
    h('p', {}, 'Paste this tag where the puzzle should stand. It keeps showing this puzzle.'),
    h('div', { class: 'issued embed-tag' }, h('code', {}, tag), copyButton(tag)),
    (puzzle.date ?? '') > info.today &&
      h('p', { class: 'help' }, 'Readers can play it once its day has begun.'),
    h('p', { class: 'help' }, 'Or link to ', h('a', { href: address }, address)),
  );
}
