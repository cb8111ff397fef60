// The keyboard on the screen. Each key remembers the best mark that its letter has had.

import { h } from '../core/dom.js';
import { messages } from '../core/language.js';

/** @import { Mark, Play } from './page.js' */

const ROWS = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];
/** @type {Mark[]} */
const BEST_FIRST = ['hit', 'near', 'miss'];

/** @param {{ type(letter: string): void, erase(): void, enter(): void }} actions */
export function keyboard({ type, erase, enter }) {
  const words = messages.letters;
  /** @param {string} letter */
  const key = (letter) =>
    h('button', { type: 'button', class: 'key', onclick: () => type(letter) }, letter);
  const keys = new Map([...ROWS.join('')].map((letter) => [letter, key(letter)]));
  const rows = ROWS.map((letters) =>
    h(
      'div',
      {},
      [...letters].map((letter) => keys.get(letter)),
    ),
  );
  rows[2].prepend(
    h('button', { type: 'button', class: 'key wide enter', onclick: enter }, words.enter),
  );
  rows[2].append(
    h(
      'button',
      { type: 'button', class: 'key wide', 'aria-label': words.erase, onclick: erase },
      '⌫',
    ),
  );
  // A click leaves the focus where it is, so that Enter still submits the word.
  const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
  const element = h(
    'div',
    {
      class: 'keyboard',
      role: 'group',
      'data-repeats': true,
      'aria-label': words.keyboard,
      onmousedown,
    },
    rows,
  );

  /** @param {Play} play */
  function remember({ guesses }) {
    for (const [letter, button] of keys) {
      const had = guesses.flatMap(({ word, marks }) =>
        marks.filter((_, position) => word[position] === letter),
      );
      const mark = BEST_FIRST.find((best) => had.includes(best));
      if (!mark) continue;
      button.dataset.mark = mark;
      button.setAttribute('aria-label', `${letter}, ${words.marks[mark]}`);
    }
  }

  return { element, remember };
}
