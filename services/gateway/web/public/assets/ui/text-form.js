// A field with its button, safe for Telex and other input methods.

import { h } from '../core/dom.js';
import { Notice } from './notice.js';

/**
 * What a key reports while an input method handles it. It is Safari's only sign on an Enter that
 * ends one.
 */
const INPUT_METHOD_KEY = 229;

/**
 * @typedef {object} FieldOptions
 * @property {string} name What was typed is carried over to a new field of the same name.
 * @property {string} label
 * @property {string} action The button's text.
 * @property {import('../core/dom.js').Attributes} [attributes]
 */

export class TextForm {
  notice = new Notice();
  isComposing = false;
  #onSubmit;

  /** @param {FieldOptions & { onSubmit?: (typed: string) => Promise<unknown> }} options */
  constructor({ name, label, action, attributes, onSubmit }) {
    this.#onSubmit = onSubmit;
    this.input = h('input', {
      type: 'text',
      name,
      'aria-label': label,
      placeholder: label,
      maxlength: 64,
      autocomplete: 'off',
      autocapitalize: 'none',
      autocorrect: 'off',
      spellcheck: 'false',
      enterkeyhint: 'send',
      oncompositionstart: () => (this.isComposing = true),
      oncompositionend: () => (this.isComposing = false),
      ...attributes,
    });
    this.input.addEventListener('keydown', (event) => {
      if (event.key === 'Enter' && (event.isComposing || event.keyCode === INPUT_METHOD_KEY)) {
        event.preventDefault();
      }
    });
    this.button = h('button', { class: 'button' }, action);
    this.element = h(
      'form',
      { class: 'text-form' },
      h('div', { class: 'field' }, this.input, this.button),
      this.notice.element,
    );
    this.element.addEventListener('submit', (event) => {
      event.preventDefault();
      if (!this.typed) this.input.focus();
      else if (!this.isComposing) this.submit();
    });
  }

  get typed() {
    return this.input.value.trim();
  }

  /** The field is read at each try, so that Retry never sends text that was since changed. */
  submit() {
    this.notice.attempt(async () => this.typed && this.#onSubmit?.(this.typed));
  }
}
