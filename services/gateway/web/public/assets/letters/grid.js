// The six rows of tiles.

import { announce, fill, h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { animate } from '../puzzles/guesser.js';

/** @import { Mark, Play } from './page.js' */

export const GUESSES = 6;
/** As in letters.css. */
const TILE_TURNS_MS = 220;
const CHEER_MS = 1000;

/** How long a row takes to turn, and a win to be cheered. */
export const revealMs = (/** @type {number} */ length) => length * TILE_TURNS_MS + CHEER_MS;

export class Grid {
  element = h('ol', { class: 'letter-grid', 'aria-label': messages.letters.grid });
  /** @type {HTMLElement[]} */
  #rows = [];
  #marked = 0;

  /** @param {Play} play */
  show({ length, guesses }) {
    const isFirstDraw = this.#rows.length === 0;
    if (isFirstDraw) this.#build(length);
    for (const { word, marks } of guesses.slice(this.#marked)) {
      const row = this.#rows[this.#marked++];
      const description = describe(word, marks);
      marks.forEach((mark, position) => drawTile(row.children[position], word[position], mark));
      row.setAttribute('aria-label', description);
      if (isFirstDraw) continue;
      row.classList.add('turning');
      row.classList.toggle(
        'cheering',
        marks.every((mark) => mark === 'hit'),
      );
      announce(description);
    }
  }

  /** @param {string} letters Shown in the first free row. */
  type(letters) {
    const row = this.#rows[this.#marked];
    [...(row?.children ?? [])].forEach((tile, position) => drawTile(tile, letters[position]));
    row?.setAttribute('aria-label', letters ? [...letters].join(' ') : messages.letters.emptyRow);
  }

  shake() {
    animate(this.#rows[this.#marked], 'shaking');
  }

  /** @param {number} length */
  #build(length) {
    const newRow = () =>
      h(
        'li',
        { 'aria-label': messages.letters.emptyRow },
        Array.from({ length }, (_, position) => newTile(position)),
      );
    this.#rows = Array.from({ length: GUESSES }, newRow);
    this.element.style.setProperty('--length', String(length));
    fill(this.element, this.#rows);
  }
}

/** @param {number} position */
function newTile(position) {
  const tile = h('span', { class: 'letter', 'aria-hidden': 'true' });
  tile.style.setProperty('--position', String(position));
  return tile;
}

/**
 * @param {Element} tile
 * @param {string | undefined} letter
 * @param {Mark} [mark]
 */
function drawTile(tile, letter = '', mark) {
  tile.textContent = letter;
  tile.setAttribute('data-mark', mark ?? (letter ? 'typed' : 'empty'));
}

/**
 * @param {string} word
 * @param {Mark[]} marks
 */
const describe = (word, marks) =>
  marks
    .map(
      (mark, position) => `${word[position]?.toUpperCase() ?? ''} ${messages.letters.marks[mark]}`,
    )
    .join(', ');

/** The three marks, for the rules. */
export function legend() {
  /** @type {[string, Mark][]} */
  const examples = [
    ['a', 'hit'],
    ['b', 'near'],
    ['c', 'miss'],
  ];
  const items = examples.map(([letter, mark]) =>
    h(
      'li',
      {},
      h('span', { class: 'letter', 'data-mark': mark, 'aria-hidden': 'true' }, letter),
      messages.letters.marks[mark],
    ),
  );
  return h('ul', { class: 'letter-legend' }, items);
}
