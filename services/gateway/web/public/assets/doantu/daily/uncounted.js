// Guesses after the round is over. The server keeps none of them, so they last as long as the page.

import { announce, fill, h } from '../../core/dom.js';
import { messages } from '../../core/language.js';
import { card } from '../../ui/widgets.js';
import { GuessForm } from '../guess-form.js';
import { describeScore, wordRow } from '../words.js';

/**
 * @param {import('../variants.js').Variant} variant
 * @param {string} date
 */
export function uncountedCard(variant, date) {
  const { keepGuessing, keepGuessingIntro, uncounted } = messages.daily;
  const list = h('ol', { class: 'pinned', 'aria-label': uncounted, hidden: true });
  /**
   * Newest first.
   * @type {Api.ScoredWord[]}
   */
  let words = [];

  /** @param {Api.GuessReply} reply */
  function receive({ guess }) {
    if (!guess) return;
    words = [guess, ...words.filter(({ canonical }) => canonical !== guess.canonical)];
    const rows = words.map((word) => wordRow(word, variant.language, { isLatest: word === guess }));
    fill(list, rows).hidden = false;
    announce(describeScore(guess));
  }

  const destination = { path: `/api/${variant.game}/daily`, fields: { date } };
  const form = new GuessForm(variant, destination, receive, false);
  return card(keepGuessing, h('p', { class: 'muted' }, keepGuessingIntro), form.element, list);
}
