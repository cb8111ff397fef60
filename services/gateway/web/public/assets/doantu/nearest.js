// The words nearest to the target, with a mark on those that were played.

import { fill, focusWithin, h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { button } from '../ui/widgets.js';
import { wordList, wordRow } from './words.js';

const SHOWN_AT_FIRST = 20;

/**
 * @param {Api.Ending} ending
 * @param {string} language
 */
export function nearestWords({ nearest, path }, language) {
  const { hint: hinted, guessed, nearest: title, showNearest } = messages.doantu;
  const tags = new Map(path.map(({ word, hint }) => [word, hint ? hinted : `✓ ${guessed}`]));
  const row = (/** @type {Api.ScoredWord} */ word) =>
    wordRow(word, language, { tag: tags.get(word.canonical) });
  const element = h(
    'div',
    { class: 'stack nearest' },
    wordList(title, nearest.slice(0, SHOWN_AT_FIRST).map(row)),
    nearest.length > SHOWN_AT_FIRST && button(showNearest(nearest.length), showAll),
  );

  function showAll() {
    fill(element, wordList(title, nearest.map(row)));
    // The button that had the focus is gone.
    focusWithin(element);
  }

  return element;
}
