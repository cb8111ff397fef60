import { fill, h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { info, now } from '../core/session.js';

/**
 * The time left until a moment on the server's clock. It stops once it has left the document.
 * @param {number} until
 * @param {() => void} [onEnd]
 */
export function countdown(until, onEnd) {
  const element = h('span', { class: 'countdown', role: 'timer' });
  const draw = () => {
    const seconds = Math.max(0, Math.ceil((until - now()) / 1000));
    const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].slice(
      seconds < 3600 ? 1 : 0,
    );
    element.textContent = parts.map((part) => String(part).padStart(2, '0')).join(':');
    return seconds;
  };
  const tick = () => {
    if (!element.isConnected) return;
    if (draw() > 0) setTimeout(tick, (until - now()) % 1000 || 1000);
    else onEnd?.();
  };
  draw();
  setTimeout(tick, 1000);
  return element;
}

/**
 * The wait for the day after a puzzle's, and then the way to it.
 * @param {number} nextAt
 * @param {string} href
 */
export function nextPuzzle(nextAt, href) {
  const element = h('p', { class: 'next-puzzle' });
  const offer = () => fill(element, h('a', { class: 'button', href }, messages.common.newPuzzle));
  return nextAt < info.nextAt || nextAt <= now()
    ? offer()
    : fill(element, messages.common.nextPuzzles, ' ', countdown(nextAt, offer));
}
