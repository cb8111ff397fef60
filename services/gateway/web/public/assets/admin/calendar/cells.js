// What a day's puzzle holds beside its word: its groups or hints, and its byline.

import { h } from '../../core/dom.js';
import { card } from '../../ui/widgets.js';
import { columnTitle } from '../format.js';
import { BYLINE_COLUMNS } from '../ui/byline-fields.js';

/** The page's headword shows these already. */
const NAMING_COLUMNS = ['word', 'name'];

/**
 * @param {import('./games.js').DailyGame} game
 * @param {Record<string, string>} cells
 */
export function cellsCard({ columns, language }, cells) {
  const facts = [...columns, ...BYLINE_COLUMNS]
    .filter((column) => cells[column] && !NAMING_COLUMNS.includes(column))
    .map((column) =>
      h(
        'div',
        {},
        h('dt', { class: 'eyebrow' }, columnTitle(column)),
        h('dd', { lang: language }, cells[column]),
      ),
    );
  return facts.length > 0 && card('What players read', h('dl', { class: 'clue-texts' }, facts));
}
