// What a change does to a puzzle, column by column.

import { h, screenReaderOnly } from '../../core/dom.js';
import { columnTitle } from '../format.js';

/** @typedef {Api.Schemas['daily.Difference']} Difference */

/** @param {Difference[]} differences */
export function differenceList(differences) {
  const items = differences.map(({ column, before, after }) =>
    h(
      'li',
      {},
      h('b', {}, `${columnTitle(column)}: `),
      before && [screenReaderOnly('from '), h('del', {}, before), ' '],
      screenReaderOnly('to '),
      after ? h('ins', {}, after) : h('i', {}, 'nothing'),
    ),
  );
  return items.length > 0 && h('ul', { class: 'differences' }, items);
}

/**
 * @param {Record<string, string>} from
 * @param {Record<string, string>} to
 * @returns {Difference[]}
 */
export const differencesBetween = (from, to) =>
  Object.keys({ ...from, ...to })
    .map((column) => ({ column, before: from[column] ?? '', after: to[column] ?? '' }))
    .filter(({ before, after }) => before !== after);
