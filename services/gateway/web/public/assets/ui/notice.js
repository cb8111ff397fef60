// Shows an answer where the player is looking.

import { fill, h, reveal } from '../core/dom.js';
import { catchUp, isStale } from '../core/freshness.js';
import { messages } from '../core/language.js';
import { explain, isWorthRetrying } from './failure.js';
import { hideToast, showToast } from './toast.js';
import { button } from './widgets.js';

/** @typedef {'plain' | 'good' | 'bad'} Tone */

/** The lines beside a control that say how its action went. */
export class Notice {
  element = h('div', { class: 'notice', role: 'status' });
  #isBusy = false;

  /**
   * Replaces what was said before.
   * @param {string} message
   * @param {Tone} [tone]
   */
  say(message, tone = 'plain') {
    this.clear();
    this.add(message, tone);
  }

  /**
   * @param {string} message
   * @param {Tone} tone
   * @param {() => void} [retry]
   */
  add(message, tone, retry) {
    const retryButton = retry && button(messages.common.retry, retry, 'small');
    this.element.append(h('p', { class: tone }, message, retryButton));
    this.bringIntoSight(message);
  }

  /** @param {string} message */
  bringIntoSight(message) {
    const isOnThePage = this.element.getClientRects().length > 0;
    if (isOnThePage) reveal(this.element);
    else showToast(message);
  }

  clear() {
    fill(this.element);
  }

  /**
   * Says why a request failed. If the page was out of date, it catches up first.
   * @param {unknown} error
   * @param {() => void} retry
   * @param {string[]} [words] What the player typed, if no field is sure to show it.
   */
  async fail(error, retry, words = []) {
    let cause = error;
    try {
      // A change of player has a message of its own.
      if (isStale(error) && !(await catchUp())) return;
    } catch (failure) {
      cause = failure;
    }
    const text = explain(cause);
    const message = words.length > 0 ? messages.common.aboutWords(words, text) : text;
    this.add(message, 'bad', isWorthRetrying(cause) ? retry : undefined);
  }

  /**
   * Runs one action at a time, and offers a failed one again.
   * @param {() => Promise<unknown>} action
   */
  async attempt(action) {
    if (this.#isBusy) return;
    this.setBusy(true);
    this.clear();
    hideToast();
    try {
      await action();
    } catch (error) {
      await this.fail(error, () => this.attempt(action));
    } finally {
      this.setBusy(false);
    }
  }

  /** @param {boolean} isBusy */
  setBusy(isBusy) {
    this.#isBusy = isBusy;
    this.element.classList.toggle('busy', isBusy);
  }
}

/**
 * For a live part's connection, which no tap asked about. It sticks to the top of the screen while
 * that part is in sight, and never scrolls the page.
 */
export class ConnectionNotice extends Notice {
  constructor() {
    super();
    this.element.classList.add('connection');
  }

  /**
   * @override
   * @type {Notice['add']}
   */
  add(message, tone, retry) {
    this.clear();
    super.add(message, tone, retry);
  }

  /** @override */
  bringIntoSight() {}
}
