// How a sheet is read. The choices last from one sheet to the next.

import { h } from '../../core/dom.js';
import { readingFields } from '../ui/reading-options.js';

/** @type {import('./sheet.js').ImportOptions} */
export const options = { dateOrder: '', encoding: '', allowUnknown: true };

/** @param {() => void} onChange */
export function optionFields(onChange) {
  const allow = h('input', { type: 'checkbox', checked: options.allowUnknown });
  allow.addEventListener('change', () => {
    options.allowUnknown = allow.checked;
    onChange();
  });
  return h(
    'div',
    { class: 'sheet-options' },
    readingFields(options, onChange),
    h('label', { class: 'option' }, allow, 'Allow words that the dictionary lacks'),
  );
}
