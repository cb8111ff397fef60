// A game's word field. It is emptied for the next word at once, and takes back one that failed.

import { h, prefersReducedMotion, reveal } from '../core/dom.js';
import { catchUp, isStale } from '../core/freshness.js';
import { messages } from '../core/language.js';
import { MoveQueue } from '../core/moves.js';
import { Notice } from './notice.js';
import { TextForm } from './text-form.js';
import { hideToast } from './toast.js';

/** @import { Move } from '../core/moves.js' */
/** @import { FieldOptions } from './text-form.js' */

/** @typedef {(word: string) => Omit<Move, 'key'>} WordMove */

export class MoveForm extends TextForm {
  /** Apart from the game's own notice, so that the next word's reply does not hide a refusal. */
  failures = new Notice();
  #pending = h('p', { class: 'pending', hidden: true });
  #queue = new MoveQueue({
    onChange: () => this.#drawPending(),
    onRefusal: (error, moves) => this.#showRefusal(error, moves),
    onNoAnswer: (error) => this.#offerRetry(error),
  });
  #moveOf;

  /** @param {Omit<FieldOptions, 'name'> & { moveOf: WordMove }} options */
  constructor({ label, action, attributes, moveOf }) {
    super({ name: 'word', label, action, attributes: { 'data-first-focus': true, ...attributes } });
    this.#moveOf = moveOf;
    this.button.classList.add('primary');
    this.element.append(this.failures.element, this.#pending);
    // The line unfolds only when a reply is slow.
    this.#pending.addEventListener('animationend', () => reveal(this.#pending));
  }

  /** @override */
  submit() {
    const word = this.typed;
    this.input.focus();
    this.#setText('');
    this.play(word);
  }

  /** @param {string} word */
  play(word) {
    return this.make({ key: `word ${word}`, word, ...this.#moveOf(word) });
  }

  /**
   * Queues any move of the game, such as a pass, with the words.
   * @param {Move} move
   */
  make(move) {
    // A quick player may not have read a refusal that came a moment ago.
    if (!this.#queue.isRunning) this.failures.clear();
    this.notice.clear();
    hideToast();
    return this.#queue.add(move);
  }

  /**
   * @param {unknown} error
   * @param {Move[]} moves
   */
  #showRefusal(error, moves) {
    const words = moves.flatMap(({ word }) => word ?? []);
    const isLast = this.#queue.moves.length === 0;
    const isInField = isLast && words.length > 0 && this.#takeBack(words[0]);
    // Catching up may take the field away, and the word with it.
    const named = isInField && !isStale(error) ? [] : words;
    return this.failures.fail(error, () => this.#retry(moves[0], isInField), named);
  }

  /**
   * A lone move is handed back, for the player to repeat or change. Several wait in their order.
   * @param {unknown} error
   */
  #offerRetry(error) {
    const [move, ...others] = this.#queue.moves;
    const isHandedBack = others.length === 0 && (!move.word || this.#takeBack(move.word));
    if (isHandedBack) this.#queue.withdraw();
    this.failures.fail(error, () => this.#retry(move, isHandedBack && Boolean(move.word)));
  }

  /**
   * @param {Move} move
   * @param {boolean} isInField The field then decides, since the player may have changed the word.
   */
  #retry(move, isInField) {
    if (!isInField) this.make(move);
    else if (this.typed) this.submit();
    else this.failures.attempt(catchUp);
  }

  /**
   * Never touches a composition, nor anything typed in the meantime.
   * @param {string} word
   */
  #takeBack(word) {
    if (this.isComposing || this.typed) return false;
    this.#setText(word);
    this.input.select();
    return true;
  }

  /** @param {string} text */
  #setText(text) {
    this.input.value = text;
    this.input.dispatchEvent(new Event('input'));
  }

  #drawPending() {
    const { moves, isRunning } = this.#queue;
    const words = moves.flatMap(({ word }) => word ?? []).join(', ');
    const { sending, notSent } = messages.common;
    this.notice.setBusy(isRunning);
    this.#pending.hidden = moves.length === 0;
    this.#pending.textContent = isRunning ? sending(words) : notSent(words);
    if (moves.length > 0 && prefersReducedMotion()) reveal(this.#pending);
  }
}
