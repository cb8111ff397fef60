// The word field of a round, which offers other spellings of a word that the game does not know.

import { Failure } from '../core/api.js';
import { fill, h, reveal } from '../core/dom.js';
import { messages } from '../core/language.js';
import { callAsPlayer } from '../core/session.js';
import { MoveForm } from '../ui/move-form.js';
import { wordButtons } from './words.js';

/** @import { Move } from '../core/moves.js' */

/** @typedef {{ path: string, fields?: object }} Destination */

/**
 * @template Reply
 * @param {Destination} destination
 * @param {'guess' | 'hint' | 'giveup'} action
 * @param {(reply: Reply) => unknown} onReply
 * @param {string} [word]
 * @returns {Omit<Move, 'key'>}
 */
export function roundMove({ path, fields }, action, onReply, word) {
  return {
    body: (requestId) => ({ ...fields, word, requestId }),
    send: async (body) => onReply(await callAsPlayer('POST', `${path}/${action}`, body)),
  };
}

/** @template {Api.GuessReply} Reply */
export class GuessForm extends MoveForm {
  #suggestions = h('div', { class: 'notice suggestions', role: 'status' });
  #language;
  #onReply;

  /**
   * @param {import('./variants.js').Variant} variant
   * @param {Destination} destination
   * @param {(reply: Reply) => unknown} onReply
   * @param {boolean} takesFocus Whether it is the first thing that its page has to offer.
   */
  constructor({ game, language }, destination, onReply, takesFocus) {
    super({
      label: messages[game].yourGuess,
      action: messages.doantu.guess,
      moveOf: (word) => roundMove(destination, 'guess', this.#receive.bind(this, word), word),
      attributes: { lang: language, 'data-first-focus': takesFocus },
    });
    this.#language = language;
    this.#onReply = onReply;
    this.failures.element.after(this.#suggestions);
  }

  /**
   * @override
   * @param {Move} move
   */
  make(move) {
    fill(this.#suggestions);
    return super.make(move);
  }

  /**
   * @param {string} word
   * @param {Reply} reply
   */
  async #receive(word, reply) {
    await this.#onReply(reply);
    if (reply.outcome !== 'not_in_vocabulary') return;
    if (reply.suggestions.length > 0) this.#suggest(word, reply.suggestions);
    throw new Failure(400, { error: reply.outcome });
  }

  /**
   * @param {string} unknownWord
   * @param {string[]} suggestions
   */
  #suggest(unknownWord, suggestions) {
    const choose = (/** @type {string} */ word) => {
      if (this.typed === unknownWord) this.input.value = '';
      this.input.focus();
      this.play(word);
    };
    const { didYouMean } = messages.doantu;
    const buttons = wordButtons(didYouMean, suggestions, this.#language, choose);
    buttons.prepend(h('span', {}, didYouMean));
    fill(this.#suggestions, buttons);
    // The refusal has yet to be drawn above them.
    requestAnimationFrame(() => reveal(this.#suggestions));
  }
}
