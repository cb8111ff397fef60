// A field with its button, safe for Telex and other input methods.

import { h } from '../core/dom.js';
import { Notice } from './failure.js';

/**
 * What a key reports while an input method handles it. It is Safari's only sign on an Enter that
 * ends one.
 */
const INPUT_METHOD_KEY = 229;

/**
 * @typedef {object} Options
 * @property {string} label
 * @property {string} action The button's text.
 * @property {(typed: string) => Promise<unknown>} onSubmit
 *   Throws to refuse the text, which then stays in the field.
 * @property {(typed: string) => void} [onType]
 * @property {boolean} [isMove] A game's field: it takes the focus, and is emptied for the next word.
 * @property {import('../core/dom.js').Attributes} [attributes]
 */

export class TextForm {
  notice = new Notice();
  #isComposing = false;
  #options;

  /** @param {Options} options */
  constructor(options) {
    this.#options = options;
    const { label, action, onType, isMove, attributes } = options;
    this.input = h('input', {
      type: 'text',
      'aria-label': label,
      placeholder: label,
      maxlength: 64,
      autocomplete: 'off',
      autocapitalize: 'none',
      autocorrect: 'off',
      spellcheck: 'false',
      enterkeyhint: 'send',
      'data-first-focus': isMove,
      oncompositionstart: () => (this.#isComposing = true),
      oncompositionend: () => (this.#isComposing = false),
      ...attributes,
    });
    this.input.addEventListener('input', () => onType?.(this.input.value));
    this.input.addEventListener('keydown', (event) => {
      if (event.key === 'Enter' && (event.isComposing || event.keyCode === INPUT_METHOD_KEY)) {
        event.preventDefault();
      }
    });
    this.button = h('button', { class: isMove ? 'button primary' : 'button' }, action);
    this.element = h(
      'form',
      { class: 'text-form' },
      h('div', { class: 'field' }, this.input, this.button),
      this.notice.element,
    );
    this.element.addEventListener('submit', (event) => {
      event.preventDefault();
      const typed = this.input.value.trim();
      if (!typed) this.input.focus();
      if (typed && !this.#isComposing) this.notice.attempt(() => this.#send(typed));
    });
  }

  /** @param {string} typed */
  async #send(typed) {
    const { isMove, onSubmit } = this.#options;
    if (isMove) {
      this.input.focus();
      // Emptied before the reply, so that a quick player's next word does not join this one.
      this.#replace(typed, '');
    }
    try {
      await onSubmit(typed);
    } catch (error) {
      if (this.#replace('', typed)) this.input.select();
      throw error;
    }
  }

  /**
   * Never touches a composition, nor anything typed in the meantime.
   * @param {string} expected
   * @param {string} value
   */
  #replace(expected, value) {
    const isSafe = !this.#isComposing && this.input.value.trim() === expected;
    if (isSafe) this.input.value = value;
    return isSafe;
  }
}
