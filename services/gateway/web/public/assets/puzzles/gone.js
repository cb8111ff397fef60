// The page of a code that names no puzzle.

import { h } from '../core/dom.js';
import { messages } from '../core/language.js';

/** @param {string} id */
export function gonePage(id) {
  const today = h('a', { class: 'button primary', href: `/${id}` }, messages.common.newPuzzle);
  const { gone, goneIntro } = messages.puzzles;
  return h(
    'div',
    { class: 'page narrow' },
    h(
      'section',
      { class: 'card centred' },
      h('h1', {}, gone),
      h('p', { class: 'muted' }, goneIntro),
      today,
    ),
  );
}
