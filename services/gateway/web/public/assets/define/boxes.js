// The six D-E-F-I-N-E boxes.

import { fill, h, screenReaderOnly } from '../core/dom.js';
import { messages } from '../core/language.js';

/** @type {Api.ClueKind[]} */
export const CLUE_KINDS = [
  'definition',
  'equivalents',
  'first_letter',
  'in_a_sentence',
  'number_of_letters',
  'etymology',
];

/** So that colour is never the only signal. */
export const SIGNS = {
  closed: '',
  open: '',
  wrong: '✕',
  close: '≈',
  near: '~',
  passed: '–',
  correct: '✓',
  bonus: '★',
};
export const MEDALS = { perfect: '🥇', good: '🥈', average: '🥉', miss: '⚪' };

/** @param {Api.CountedGuess} guess */
export function verdict({ correct, close, near, passed }) {
  if (correct) return 'correct';
  if (passed) return 'passed';
  if (close) return 'close';
  return near ? 'near' : 'wrong';
}

export class Boxes {
  #boxes = CLUE_KINDS.map(() => h('li'));
  element = h('ol', { class: 'boxes', 'aria-label': messages.define.clues }, this.#boxes);

  /** @param {Api.DefineGame} game */
  show(game) {
    this.#boxes.forEach((box, position) => {
      const { state, sign, label } = appearanceOf(game, position);
      if (box.dataset.state === state) return;
      if (box.dataset.state) box.classList.add('turned');
      box.dataset.state = state;
      const face = h(
        'span',
        { class: 'face', 'aria-hidden': 'true' },
        'DEFINE'[position],
        sign && h('small', {}, sign),
      );
      fill(box, face, screenReaderOnly(`${messages.define.kinds[CLUE_KINDS[position]]}: ${label}`));
    });
  }
}

/**
 * @param {Api.DefineGame} game
 * @param {number} position
 */
function appearanceOf({ guesses, status, bonusRound }, position) {
  const plain = (/** @type {keyof typeof SIGNS} */ state) => ({
    state,
    sign: SIGNS[state],
    label: messages.define.states[state],
  });
  if (position < guesses.length) return plain(verdict(guesses[position]));
  if (status === 'playing') return plain(position === guesses.length ? 'open' : 'closed');
  const tier = bonusRound?.results[position - guesses.length]?.tier;
  if (tier) return { state: tier, sign: MEDALS[tier], label: messages.define.tiers[tier] };
  return plain(bonusRound && !bonusRound.over ? 'bonus' : 'closed');
}
