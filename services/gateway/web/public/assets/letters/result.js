// How a game of Letters went, guess by guess.

import { h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { meritOfGuesses } from '../ui/celebration.js';
import { card, resultHeading } from '../ui/widgets.js';

/** @param {import('./page.js').Play} play */
export function result({ status, guesses, answer, language }) {
  const words = messages.letters;
  const verdict = status === 'won' ? words.won(guesses.length) : messages.define.lost;
  const rows = guesses.flatMap(({ spelling, left, bestWord, bestLeft }) => {
    if (left === undefined) return [];
    const advice =
      bestWord && h('small', { class: 'muted' }, words.better(bestWord, bestLeft ?? 0));
    const outcome = spelling === answer ? words.found : words.left(left);
    return h(
      'li',
      {},
      h('div', { class: 'grow' }, h('b', { lang: language }, spelling), advice),
      h('span', { class: 'chip' }, outcome),
    );
  });
  return {
    heading: resultHeading(verdict, answer, language),
    merit: status === 'won' ? meritOfGuesses(guesses.length) : 0,
    details: rows.length > 0 && card(words.review, h('ol', { class: 'rows letter-review' }, rows)),
  };
}
