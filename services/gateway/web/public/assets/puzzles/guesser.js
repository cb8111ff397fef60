// Sends one guess at a time. A guess that is sent again after a lost reply counts once.

import { randomId } from '../core/api.js';
import { h } from '../core/dom.js';
import { callAsPlayer } from '../core/session.js';
import { Notice } from '../ui/notice.js';

/** @template {Api.Standing} Play */
export class Guesser {
  notice = new Notice();
  /** Keeps its height, so that a message moves nothing. */
  element = h('div', { class: 'puzzle-notice' }, this.notice.element);
  isSending = false;
  #last = { key: '', requestId: '' };
  #game;
  #show;

  /**
   * @param {string} game
   * @param {(play: Play) => Promise<void>} show
   */
  constructor(game, show) {
    this.#game = game;
    this.#show = show;
  }

  /**
   * @template {{ play: Play }} Reply
   * @param {Play} play As the player sees it.
   * @param {object} guess
   * @param {(reply: Reply) => void} onReply Runs before the new play is shown.
   */
  send({ code, language, date, guessCount }, guess, onReply) {
    const path = code ? `puzzles/${code}` : 'daily';
    const body = { language, date, guessNumber: guessCount + 1, ...guess };
    const key = JSON.stringify(body);
    return this.notice.attempt(async () => {
      if (key !== this.#last.key) this.#last = { key, requestId: randomId() };
      const { requestId } = this.#last;
      this.isSending = true;
      /** @type {Promise<Reply>} */
      const sent = callAsPlayer('POST', `/api/${this.#game}/${path}/guess`, { ...body, requestId });
      const reply = await sent.finally(() => (this.isSending = false));
      onReply(reply);
      await this.#show(reply.play);
    });
  }
}

/**
 * Plays a CSS animation from its start.
 * @param {Element} element
 * @param {string} name Its class.
 */
export function animate(element, name) {
  element.classList.remove(name);
  // Reading the layout lets the browser see the class go.
  element.getBoundingClientRect();
  element.classList.add(name);
  element.addEventListener('animationend', () => element.classList.remove(name), { once: true });
}
