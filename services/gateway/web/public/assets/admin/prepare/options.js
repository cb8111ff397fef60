// How a sheet is read. The choices last from one sheet to the next.

import { h } from '../../core/dom.js';
import { dropdown } from '../../ui/widgets.js';
import { field } from '../ui/fields.js';

/** @type {import('./sheet.js').ImportOptions} */
export const options = { dateOrder: '', encoding: '', allowUnknown: true };

/** @type {Record<'dateOrder' | 'encoding', { label: string, choices: [string, string][] }>} */
const LISTS = {
  dateOrder: {
    label: 'A date such as 01/02/2031',
    choices: [
      ['', 'Tell from the other dates'],
      ['dmy', 'Has the day first'],
      ['mdy', 'Has the month first'],
    ],
  },
  encoding: {
    label: 'A CSV file’s encoding',
    choices: [
      ['', 'Unicode (UTF-8)'],
      ['windows-1252', 'Western European (Windows)'],
      ['windows-1258', 'Vietnamese (Windows)'],
      ['macintosh', 'Western European (Mac)'],
    ],
  },
};

/** @param {() => void} onChange */
export function optionFields(onChange) {
  /** @param {keyof typeof LISTS} name */
  function listField(name) {
    const { label, choices } = LISTS[name];
    const select = dropdown(label, choices, options[name], (value) => {
      options[name] = value;
      onChange();
    });
    return field(label, select);
  }

  const allow = h('input', { type: 'checkbox', checked: options.allowUnknown });
  allow.addEventListener('change', () => {
    options.allowUnknown = allow.checked;
    onChange();
  });
  return h(
    'div',
    { class: 'sheet-options' },
    listField('dateOrder'),
    listField('encoding'),
    h('label', { class: 'option' }, allow, 'Allow words that the dictionary lacks'),
  );
}
