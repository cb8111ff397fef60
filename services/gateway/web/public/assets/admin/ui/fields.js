// Fields with visible labels.

import { h } from '../../core/dom.js';

/** @import { Attributes } from '../../core/dom.js' */

let fields = 0;

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [help]
 */
export function field(label, control, help) {
  control.id = `field-${++fields}`;
  if (help) control.setAttribute('aria-describedby', `${control.id}-help`);
  return h(
    'div',
    { class: 'labelled' },
    h('label', { for: control.id }, label),
    control,
    help && h('p', { class: 'help', id: `${control.id}-help` }, help),
  );
}

/**
 * @param {string} name
 * @param {Attributes} [attributes]
 */
export const textInput = (name, attributes) =>
  h('input', { type: 'text', name, autocomplete: 'off', autocapitalize: 'none', ...attributes });

/**
 * @param {string} name
 * @param {string} [text]
 * @param {Attributes} [attributes]
 */
export const textArea = (name, text, attributes) =>
  h('textarea', { name, rows: 2, ...attributes }, text);

/**
 * Radio buttons or checkboxes, each with a line that explains it.
 * @param {string} legend
 * @param {'radio' | 'checkbox'} type
 * @param {Record<string, { title: string, description?: string }>} options By value.
 * @param {string[]} [chosen]
 */
export function optionGroup(legend, type, options, chosen = []) {
  const name = `options-${++fields}`;
  const labels = Object.entries(options).map(([value, { title, description }]) =>
    h(
      'label',
      { class: 'option' },
      h('input', { type, name, value, checked: chosen.includes(value) }),
      h('span', {}, title, ' ', description && h('small', { class: 'help' }, description)),
    ),
  );
  const element = h('fieldset', {}, h('legend', {}, legend), labels);
  const values = () =>
    [...element.querySelectorAll('input')].flatMap((input) => (input.checked ? input.value : []));
  return { element, values };
}
