// What a bonus round has scored.

import { decorative, h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { MEDALS } from './boxes.js';

/** @param {Api.BonusRound} round */
export function resultList({ results }) {
  const row = (/** @type {Api.BonusResult} */ result) =>
    h(
      'li',
      {},
      tierBadge(result.tier),
      h(
        'span',
        { class: 'grow' },
        h('b', { lang: 'en' }, result.guessedWord),
        ' ',
        h('small', { class: 'muted' }, messages.define.distance(result)),
      ),
      h('b', {}, `+${result.points}`),
    );
  return h('ol', { class: 'rows bonus-results' }, results.map(row));
}

/** @param {Api.Tier} tier */
export function tierBadge(tier) {
  return h(
    'span',
    { class: 'chip', 'data-state': tier },
    decorative(MEDALS[tier]),
    messages.define.tiers[tier],
  );
}

/**
 * The total, and how much of it came too late to count.
 * @param {Api.BonusRound} round
 */
export function describeTotal({ totalPoints, rankedPoints = totalPoints }) {
  const total = messages.define.total(totalPoints);
  const unranked = totalPoints - rankedPoints;
  return unranked > 0 ? `${total} · ${messages.define.unrankedPoints(unranked)}` : total;
}
