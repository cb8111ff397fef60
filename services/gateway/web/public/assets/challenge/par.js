// A score, measured against the computer's on the same board.

import { h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { bar } from '../ui/widgets.js';

/** The percentage of par from which each of the catalogue's titles is earned. */
const TITLE_STEPS = [0, 40, 70, 100, 130];

/**
 * @param {number} score
 * @param {number} par
 */
export function againstPar(score, par) {
  const percent = Math.floor((100 * score) / Math.max(par, 1));
  const level = TITLE_STEPS.findLastIndex((step) => step <= percent);
  return {
    title: messages.challenge.titles[level],
    summary: messages.challenge.ofPar(percent, par),
    share: Math.min(percent / 100, 1),
    merit: level / (TITLE_STEPS.length - 1),
  };
}

/** @param {ReturnType<typeof againstPar>} result */
export function parMeter({ title, summary, share }) {
  return h(
    'div',
    { class: 'par' },
    h('b', {}, title),
    h('span', { class: 'track' }, bar(share)),
    h('small', { class: 'muted' }, summary),
  );
}
