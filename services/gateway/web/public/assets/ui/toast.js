// A message at the top of the screen, for news that has no control left to stand beside.

import { fill, h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { iconButton } from './icons.js';

const region = /** @type {HTMLElement} */ (document.getElementById('toast'));

/**
 * It stays until it is closed, or the player makes a move or leaves the page.
 * @param {string} message
 */
export function showToast(message) {
  const close = iconButton('close', messages.common.dismiss, hideToast);
  fill(region, h('p', { class: 'toast' }, h('span', { class: 'grow' }, message), close));
}

export function hideToast() {
  fill(region);
}
