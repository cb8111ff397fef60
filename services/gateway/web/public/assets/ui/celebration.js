// Confetti, the more the better the result.

import { h, prefersReducedMotion } from '../core/dom.js';

const FEWEST_PIECES = 12;
const MOST_PIECES = 90;
/** Longer than the slowest piece's fall in styles/routine.css. */
const LASTS_MS = 3000;

/** @param {number} merit From 0, which gets none, to 1. */
export function celebrate(merit) {
  if (merit <= 0 || prefersReducedMotion() || document.hidden) return;
  const length = Math.round(FEWEST_PIECES + Math.min(merit, 1) * (MOST_PIECES - FEWEST_PIECES));
  const shower = h(
    'div',
    { class: 'confetti', 'aria-hidden': 'true' },
    Array.from({ length }, piece),
  );
  document.body.append(shower);
  setTimeout(() => shower.remove(), LASTS_MS);
}

/** @param {number} guesses Those that won a game of six. */
export const meritOfGuesses = (guesses) => (7 - guesses) / 6;

function piece() {
  const element = h('i');
  for (const trait of ['place', 'drift', 'pace']) {
    element.style.setProperty(`--${trait}`, Math.random().toFixed(3));
  }
  return element;
}
