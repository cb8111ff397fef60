// How a sheet's dates and letters are read, in any game.

import { dropdown } from '../../ui/widgets.js';
import { field } from './fields.js';

/** @typedef {{ dateOrder: string, encoding: string }} ReadingOptions */

/** @type {Record<keyof ReadingOptions, { label: string, choices: [string, string][] }>} */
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

/**
 * @param {ReadingOptions} options The fields write to it.
 * @param {() => void} onChange
 */
export const readingFields = (options, onChange) =>
  /** @type {const} */ (['dateOrder', 'encoding']).map((name) => {
    const { label, choices } = LISTS[name];
    const select = dropdown(label, choices, options[name], (value) => {
      options[name] = value;
      onChange();
    });
    return field(label, select);
  });
