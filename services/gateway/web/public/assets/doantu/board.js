// A round's guesses: the latest pinned on top, and then the nearest first.

import { withQuery } from '../core/api.js';
import { fill, focusWithin, h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { callAsPlayer } from '../core/session.js';
import { Notice } from '../ui/notice.js';
import { button } from '../ui/widgets.js';
import { wordList, wordRow } from './words.js';

const NEAREST_SHOWN = 15;
const QUICK_SOLVE = 20;

/** @param {Api.Round} round */
export const movesIn = (round) => round.guessCount + round.hintCount;

/** @param {Api.Round} round */
export function meritOf({ solved, guessCount, hintCount }) {
  return solved ? Math.min(1, QUICK_SOLVE / guessCount) / (1 + hintCount) : 0;
}

/** @param {Api.Round} round */
export const latestGuess = (round) => round.guesses.find(({ number }) => number === movesIn(round));

/**
 * Of a daily round or a room, whose usual reply leaves out the colder ones.
 * @param {string} path
 * @param {string} [date]
 */
export async function loadAllGuesses(path, date) {
  /** @type {Api.Round} */
  const round = await callAsPlayer('GET', withQuery(path, { date, all: 'true' }));
  return round.guesses;
}

export class GuessBoard {
  #lists = h('div', { class: 'stack' });
  #notice = new Notice();
  #more = button('', () => this.#notice.attempt(() => this.#showRest()));
  element = h('div', { class: 'stack' }, this.#lists, this.#more, this.#notice.element);
  #isUnfolded = false;
  /**
   * Every guess, once the player has asked for the rest.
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
    for (const word of round.guesses) this.add(word);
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
    if (!this.#all || this.#all.some(({ number }) => number === word.number)) return;
    this.#all = [...this.#all, word].sort((first, second) => second.similarity - first.similarity);
  }

  /** @param {Api.ScoredWord} word */
  pin(word) {
    this.#answer = word;
    this.#draw();
  }

  async #showRest() {
    this.#all = await this.#options.loadAllGuesses();
    this.#isUnfolded = true;
    this.#draw();
    // The button that had the focus is gone.
    focusWithin(this.#lists);
  }

  #draw() {
    const { variant, listTitle = messages.doantu.guesses } = this.#options;
    const { guesses } = this.#round;
    const moves = movesIn(this.#round);
    const shown = this.#isUnfolded ? (this.#all ?? guesses) : guesses.slice(0, NEAREST_SHOWN);
    const folded = moves - shown.length;
    this.#more.textContent = messages.doantu.showRest(folded);
    this.#more.hidden = folded <= 0;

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
