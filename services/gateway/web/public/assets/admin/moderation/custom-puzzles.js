// The puzzles without a day that players and editors have made.

import { withQuery } from '../../core/api.js';
import { confirmed } from '../../ui/dialog.js';
import { card } from '../../ui/widgets.js';
import { plural } from '../format.js';
import { request } from '../requests.js';
import { refresh } from '../shell/router.js';
import { actionButton } from '../ui/actions.js';
import { chip, listRow, page } from '../ui/layout.js';
import { searchBox } from '../ui/search.js';

/** @typedef {Api.Schemas['daily.CustomPuzzle']} CustomPuzzle */

export async function render() {
  const title = 'Players’ puzzles';
  const search = await searchBox({
    label: 'Find by code or link',
    listStyle: 'rows',
    nothing: 'None found.',
    find,
  });
  return page({ title, intro: 'The latest 100 puzzles without a day.' }, card('Latest', search));
}

/** @param {string} text */
async function find(text) {
  const code = text.split('code=').at(-1);
  /** @type {{ puzzles: CustomPuzzle[] }} */
  const { puzzles } = await request('GET', withQuery('/custom-puzzles', { code }));
  return puzzles.map((puzzle) =>
    listRow({
      title: puzzle.id,
      chips: [chip(puzzle.game), chip(plural(puzzle.players, 'player'))],
      lines: [
        `${puzzle.code}, by ${puzzle.makerName ?? 'an editor'}`,
        Object.values(puzzle.cells).sort().join(' · '),
      ],
      buttons: actionButton('Remove', () => remove(puzzle), { about: puzzle.id }),
    }),
  );
}

/** @param {CustomPuzzle} puzzle */
async function remove({ game, code }) {
  const question = {
    title: 'Remove this puzzle?',
    warning: 'Its link stops working, for good.',
    action: 'Remove',
  };
  if (!(await confirmed(question))) return;
  await request('DELETE', `/custom-puzzles/${game}/${code}`);
  await refresh('The puzzle is removed.');
}
