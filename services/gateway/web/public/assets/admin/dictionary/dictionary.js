// Dictionary links: which entry each puzzle's bonus round aims at.

import { withQuery } from '../../core/api.js';
import { h } from '../../core/dom.js';
import { request } from '../requests.js';
import { addressOf } from '../shell/address.js';
import { invalidInput } from '../ui/failure.js';
import { chip, listRow, page } from '../ui/layout.js';
import { searchBox } from '../ui/search.js';
import { linkPage } from './link.js';

/** @import { ListedPuzzle, PuzzleList } from '../types.js' */

/** @param {URLSearchParams} params */
export async function render(params) {
  const word = params.get('word');
  if (word) {
    const listed = (await findPuzzles(word)).find(({ puzzle }) => puzzle.word === word);
    if (!listed) throw invalidInput(`There is no puzzle for “${word}”.`);
    return linkPage(listed);
  }
  const search = await searchBox({
    label: 'Find a puzzle',
    listStyle: 'rows',
    nothing: 'No puzzle has that word.',
    find: async (text) => (await findPuzzles(text)).map(puzzleRow),
  });
  return page(
    {
      title: 'Dictionary links',
      intro:
        'In the bonus round, players name the words around an entry of the dictionary. ' +
        'Open a puzzle to see those neighbours, or to link it to another entry.',
    },
    h('div', { class: 'card' }, search),
  );
}

/** @param {string} search */
async function findPuzzles(search) {
  /** @type {PuzzleList} */
  const { puzzles } = await request('GET', withQuery('/puzzles', { search }));
  return puzzles;
}

/** @param {ListedPuzzle} listed */
function puzzleRow({ puzzle: { word, definition }, own, target }) {
  return listRow({
    title: h('a', { href: addressOf('dictionary', { word }) }, word),
    chips: [
      own && chip('Yours', 'accent'),
      target ? target !== word && chip(`Aims at ${target}`) : chip('No bonus round', 'warning'),
    ],
    lines: [definition],
  });
}
