// Statistics. None of these figures holds a player's identity.

import { h } from '../../core/dom.js';
import { choice } from '../../ui/widgets.js';
import { setParams } from '../shell/router.js';
import { page } from '../ui/layout.js';
import { activityCards } from './activity.js';
import { everyGameCard, puzzleCard } from './puzzle.js';
import { unknownWordsCard } from './unknown-words.js';

/** @type {[string, string][]} */
export const SPANS = [
  ['30', '30 days'],
  ['90', '90 days'],
  ['366', 'A year'],
];

/** @param {URLSearchParams} params */
export async function render(params) {
  const [span] = SPANS.find(([days]) => days === params.get('days')) ?? SPANS[0];
  const [activity, puzzle, everyGame, unknownWords] = await Promise.all([
    activityCards(span),
    puzzleCard(params),
    everyGameCard(params),
    unknownWordsCard(params),
  ]);
  return page(
    {
      title: 'Statistics',
      intro: 'A player counts on each day that they finish a daily game.',
      tools: choice('Period', SPANS, span, (days) => setParams({ days })),
    },
    activity,
    h('div', { class: 'pair' }, puzzle, unknownWords),
    everyGame,
  );
}
