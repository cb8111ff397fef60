// Doantu and semantle: one game in two languages.

import { fill, focusWithin, h } from '../core/dom.js';
import { refresh } from '../core/router.js';
import { callAsPlayer } from '../core/session.js';
import { openDialog } from '../ui/dialog.js';
import { Notice } from '../ui/failure.js';
import { gameHeader } from '../ui/game-header.js';
import { iconButton } from '../ui/icons.js';
import { shareButton } from '../ui/share.js';
import { text as common } from '../ui/text.js';
import { button, verdictHeading } from '../ui/widgets.js';
import { playing } from './playing.js';
import { roundFigures } from './stats.js';
import { text } from './text.js';
import { wordList, wordRow } from './words.js';

/** @typedef {{ game: 'doantu' | 'semantle', language: string, starters: string[] }} Variant */

/** @type {Variant[]} */
const VARIANTS = [
  { game: 'doantu', language: 'vi', starters: ['gia đình', 'thức ăn', 'công việc', 'thành phố'] },
  { game: 'semantle', language: 'en', starters: ['family', 'food', 'work', 'city'] },
];

/** @param {PageContext} visit */
export async function render(visit) {
  const variant = VARIANTS.find(({ game }) => location.pathname === `/${game}`) ?? VARIANTS[0];
  const { game } = variant;
  /** @type {Api.Round} */
  const round = await callAsPlayer('GET', `/api/${game}`);
  const stage = h('div');
  fill(
    stage,
    playing(variant, round, (ending, isSolved) => focusWithin(fill(stage, reveal(variant, ending, isSolved)))),
  );
  const rules = game === 'doantu' ? [...text.rules, text.diacritics] : text.rules;
  const tools = iconButton('chart', text.stats, () => openStats(game));
  return h(
    'div',
    { class: 'page narrow' },
    gameHeader(visit, { game, subtitle: text.subtitles[game], rules, tools }),
    stage,
  );
}

/**
 * @param {Variant} variant
 * @param {Api.Ending} ending
 * @param {boolean} isSolved
 */
function reveal({ language }, { target, guessCount, nearest, shareText }, isSolved) {
  const verdict = isSolved ? `🎉 ${text.solved(guessCount)}` : text.gaveUp;
  return h(
    'div',
    { class: 'stack arriving' },
    h(
      'section',
      { class: 'card centred' },
      verdictHeading(verdict, target, language),
      h('div', { class: 'actions' }, button(text.again, refresh, 'primary'), shareButton(shareText, common.share, '')),
    ),
    nearest.length > 0 &&
      wordList(
        text.nearest,
        nearest.map((word) => wordRow(word, language)),
      ),
  );
}

/** @param {string} game */
function openStats(game) {
  const [content, notice] = [h('div'), new Notice()];
  openDialog(text.stats, content, notice.element, h('a', { href: `/leaderboards?game=${game}` }, common.leaderboards));
  notice.attempt(async () => fill(content, roundFigures(await callAsPlayer('GET', `/api/${game}/stats`))));
}
