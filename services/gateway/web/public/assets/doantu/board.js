// A round's guesses: the latest pinned on top, and then the nearest first.

import { fill, focusWithin, h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { Notice } from '../ui/notice.js';
import { button } from '../ui/widgets.js';
import { wordList, wordRow } from './words.js';

const NEAREST_SHOWN = 15;

/** @param {Api.Round} round */
export const movesIn = (round) => round.guessCount + round.hintCount;

/** @param {Api.Round} round */
export const latestGuess = (round) => round.guesses.find(({ number }) => number === movesIn(round));

export class GuessBoard {
  #lists = h('div', { class: 'stack' });
  #notice = new Notice();
  #more = button('', () => this.#notice.attempt(() => this.#showRest()));
  #footnote = h('p', { class: 'muted footnote' });
  element = h(
    'div',
    { class: 'stack' },
    this.#lists,
    this.#more,
    this.#footnote,
    this.#notice.element,
  );
  #isUnfolded = false;
  /**
   * Every guess, once the player has asked for the rest of a round that can list them.
   * @type {Api.ScoredWord[] | undefined}
   */
  #all;
  /**
   * The answer to the player's last move, which may be a repeat.
   * @type {Api.ScoredWord | undefined}
   */
  #answer;
  #round;
  #opening;
  #options;

  /**
   * @param {Api.Round} round
   * @param {HTMLElement} opening Stands in until the first guess.
   * @param {import('./round-view.js').PlayOptions} options
   */
  constructor(round, opening, options) {
    this.#round = round;
    this.#opening = opening;
    this.#options = options;
    this.#draw();
  }

  /** @param {Api.Round} round */
  show(round) {
    // Drawing the same guesses again would take a screen reader's place.
    if (JSON.stringify(round.guesses) === JSON.stringify(this.#round.guesses)) return;
    this.#round = round;
    if (latestGuess(round)?.isMine !== false) this.#answer = undefined;
    if (this.#all && this.#all.length !== movesIn(round)) {
      // Guesses were made elsewhere, so the whole list is no longer whole.
      this.#all = undefined;
      this.#isUnfolded = false;
    }
    this.#draw();
  }

  /**
   * Keeps the whole list whole, ahead of the round that holds the word.
   * @param {Api.ScoredWord} word
   */
  add(word) {
    if (!this.#all || word.number <= this.#all.length) return;
    this.#all = [...this.#all, word].sort((first, second) => second.similarity - first.similarity);
  }

  /** @param {Api.ScoredWord} word */
  pin(word) {
    this.#answer = word;
    this.#draw();
  }

  async #showRest() {
    this.#all = await this.#options.loadAllGuesses?.();
    this.#isUnfolded = true;
    this.#draw();
    // The button that had the focus is gone.
    focusWithin(this.#lists);
  }

  #draw() {
    const { variant, listTitle = messages.doantu.guesses, loadAllGuesses } = this.#options;
    const { guesses } = this.#round;
    const moves = movesIn(this.#round);
    const shown = this.#isUnfolded ? (this.#all ?? guesses) : guesses.slice(0, NEAREST_SHOWN);
    const folded = (loadAllGuesses ? moves : guesses.length) - shown.length;
    this.#more.textContent = messages.doantu.showRest(folded);
    this.#more.hidden = folded <= 0;
    this.#footnote.textContent = messages.doantu.notListed(moves - shown.length);
    this.#footnote.hidden = folded > 0 || moves <= shown.length;

    const pinned = this.#pinnedWords();
    const row = (/** @type {Api.ScoredWord} */ word) =>
      wordRow(word, variant.language, { isLatest: word.number === pinned.at(-1)?.number });
    if (pinned.length === 0) {
      fill(this.#lists, this.#opening);
      return;
    }
    fill(
      this.#lists,
      h('ol', { class: 'pinned', 'aria-label': messages.doantu.latest }, pinned.map(row)),
      wordList(listTitle, shown.map(row)),
    );
  }

  /** In a room, a friend's guess must not push away the answer that the player is reading. */
  #pinnedWords() {
    const answer = this.#answer;
    const latest = latestGuess(this.#round);
    if (!answer) return latest ? [latest] : [];
    const isOvertaken = latest?.isMine === false && latest.number > answer.number;
    return isOvertaken ? [answer, latest] : [answer];
  }
}
