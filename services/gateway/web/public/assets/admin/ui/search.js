// A search field with its results.

import { announce, fill, h } from '../../core/dom.js';
import { plural } from '../format.js';
import { ConsoleNotice } from './failure.js';
import { field, textInput } from './fields.js';

const TYPING_PAUSE_MS = 250;

/**
 * Searches as the user types. It is ready once it has the results for `initial`.
 * @param {object} options
 * @param {string} options.label
 * @param {string} options.listStyle
 * @param {string} options.nothing Said when nothing matches.
 * @param {(text: string) => Promise<HTMLElement[]>} options.find Returns the list's items.
 * @param {string} [options.initial]
 */
export async function searchBox({ label, listStyle, nothing, find, initial = '' }) {
  const input = textInput('search', { value: initial, spellcheck: 'false', maxlength: 200 });
  const results = h('div');
  const notice = new ConsoleNotice();
  let shownText = initial;
  let timer = 0;

  /** @param {HTMLElement[]} items */
  function show(items) {
    const list = h('ul', { class: listStyle, 'aria-label': 'Search results' }, items);
    fill(results, items.length > 0 ? list : h('p', { class: 'muted' }, nothing));
  }

  async function search() {
    clearTimeout(timer);
    const text = input.value.trim();
    if (text === shownText) return;
    try {
      const items = await find(text);
      // A slow reply must not replace the results of what was typed since.
      if (text !== input.value.trim()) return;
      shownText = text;
      notice.clear();
      show(items);
      announce(plural(items.length, 'result'));
    } catch (error) {
      notice.clear();
      notice.fail(error);
    }
  }

  input.addEventListener('input', () => {
    clearTimeout(timer);
    timer = setTimeout(search, TYPING_PAUSE_MS);
  });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    search();
  };
  show(await find(initial));
  const searchForm = h(
    'form',
    { role: 'search', 'aria-label': label, onsubmit },
    field(label, input),
  );
  return h('div', { class: 'stack' }, searchForm, notice.element, results);
}
