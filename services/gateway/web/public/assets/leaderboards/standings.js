// How a finished daily game compares: in a line, as everybody's spread, and on the top of its board.

import { h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { topCard } from './live.js';
import { spreadCard } from './spread.js';

/** However busy the board is, the spread follows it no faster. */
const PAUSE_MS = 3000;

/**
 * @param {Omit<import('./live.js').View, 'limit'> & { href: string }} board
 * @param {{ measure: 'guesses' | 'mistakes' | 'score', known?: Api.Spread, hasLost?: boolean }} scale
 * @param {AbortSignal} signal
 */
export function standings({ href, ...board }, scale, signal) {
  const comparison = h('p', { class: 'comparison', hidden: true });
  const spread = spreadCard({ id: board.id, ...scale, onChange: compare }, signal);
  let isDue = false;
  let pause = Promise.resolve();

  /** @param {Api.Spread} figures */
  function compare({ total, unsolved, myRank }) {
    comparison.hidden = !myRank;
    if (myRank) comparison.textContent = describePlace(myRank, total + unsolved);
  }

  /** @type {import('./live.js').View['onRows']} */
  const onRows = (rows, total) => {
    board.onRows?.(rows, total);
    if (isDue) return;
    isDue = true;
    pause = pause.then(async () => {
      isDue = false;
      if (!signal.aborted) await spread.update();
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    });
  };

  return { comparison, cards: [spread.element, topCard({ ...board, onRows }, href, signal)] };
}

/**
 * @param {number} rank
 * @param {number} players
 */
function describePlace(rank, players) {
  const { first, leading, ahead, place } = messages.spread;
  if (rank === 1) return players === 1 ? first : leading;
  const percent = Math.floor((100 * (players - rank)) / (players - 1));
  return percent >= 50 ? ahead(percent) : place(rank, players);
}
