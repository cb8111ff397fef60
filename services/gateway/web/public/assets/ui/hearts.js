import { h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { icon } from './icons.js';

/** In every game that has lives. */
export const LIVES = 3;

/** @param {number} left */
export function hearts(left) {
  const heart = (/** @type {number} */ index) =>
    h('span', { class: index < left ? 'heart' : 'heart spent' }, icon('heart'));
  return h(
    'span',
    { class: 'hearts', role: 'img', 'aria-label': messages.snake.livesLeft(left) },
    Array.from({ length: LIVES }, (_, index) => heart(index)),
  );
}
