// The words that win gold, silver and bronze around an entry.

import { withQuery } from '../../core/api.js';
import { h } from '../../core/dom.js';
import { messages } from '../../core/language.js';
import { tierBadge } from '../../define/bonus-results.js';
import { request } from '../requests.js';

/** @type {Api.Tier[]} */
const TIERS = ['perfect', 'good', 'average'];

/** @param {string} entry */
export async function neighbourTiers(entry) {
  /** @type {import('../types.js').NeighbourList} */
  const { neighbors } = await request('GET', withQuery('/dictionary/neighbors', { entry }));
  return TIERS.map((tier) => {
    const words = neighbors
      .filter((neighbour) => neighbour.tier === tier && neighbour.offset !== 0)
      .map(({ word }) => h('li', {}, word));
    return h(
      'div',
      { class: 'tier' },
      h('h3', {}, tierBadge(tier)),
      h('ul', { class: 'neighbours', 'aria-label': messages.define.tiers[tier] }, words),
    );
  });
}
