// Chooses one puzzle's entry, with a look at its neighbours first.

import { withQuery } from '../../core/api.js';
import { fill, h, reveal } from '../../core/dom.js';
import { card } from '../../ui/widgets.js';
import { request } from '../requests.js';
import { addressOf } from '../shell/address.js';
import { refresh } from '../shell/router.js';
import { actionButton } from '../ui/actions.js';
import { actions, callout, page } from '../ui/layout.js';
import { searchBox } from '../ui/search.js';
import { neighbourTiers } from './neighbours.js';

/** @param {import('../types.js').ListedPuzzle} listed */
export async function linkPage({ puzzle, target }) {
  const { word } = puzzle;
  const neighbours = h('div', {}, card('Neighbours', h('p', {}, 'Choose an entry to see them.')));

  /** @param {string} [entry] */
  async function link(entry) {
    await request('PUT', `/puzzles/${encodeURIComponent(word)}/entry`, {
      entry,
      expectedEntry: puzzle.entry ?? '',
    });
    const news = entry ? `“${word}” is linked to “${entry}”.` : 'The link is removed.';
    await refresh(`${news} Days that have begun stay as they are.`);
  }

  /** @param {string} entry */
  async function showNeighbours(entry) {
    const linkButton = actionButton(`Link to “${entry}”`, () => link(entry), { style: 'primary' });
    const tiers = await neighbourTiers(entry);
    fill(
      neighbours,
      card(`Neighbours of “${entry}”`, entry !== target && actions(linkButton), tiers),
    );
  }

  /** @param {string} text */
  async function find(text) {
    /** @type {import('../types.js').EntryList} */
    const { entries } = await request('GET', withQuery('/dictionary/entries', { search: text }));
    const choose = (/** @type {string} */ entry) =>
      showNeighbours(entry).then(() => reveal(neighbours));
    return entries.map((entry) =>
      h(
        'li',
        {},
        actionButton(entry, () => choose(entry)),
      ),
    );
  }

  const [search] = await Promise.all([
    searchBox({
      label: 'Search the dictionary',
      listStyle: 'actions start',
      nothing: 'The dictionary ends before that spelling.',
      initial: target ?? word,
      find,
    }),
    target && showNeighbours(target),
  ]);
  return page(
    {
      title: word,
      intro: puzzle.definition,
      parent: ['Dictionary links', addressOf('dictionary')],
      tools: Boolean(puzzle.entry) && actionButton('Remove the link', () => link(), { style: '' }),
    },
    target
      ? callout('good', h('p', {}, `The bonus round aims at “${target}”.`))
      : callout(
          'warning',
          h('p', {}, 'This word has no entry, and so no bonus round. Choose one.'),
        ),
    h('div', { class: 'pair' }, card('Entries', search), neighbours),
  );
}
