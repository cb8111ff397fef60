// The first step: a file, or cells from the clipboard.

import { h } from '../../core/dom.js';
import { card } from '../../ui/widgets.js';
import { ConsoleNotice } from '../ui/failure.js';
import { field, textArea } from '../ui/fields.js';
import { form } from '../ui/form.js';
import { table } from '../ui/layout.js';
import { SHEET_TYPES, copyOfSheet } from '../ui/sheet-file.js';
import { options } from './options.js';
import { Sheet } from './sheet.js';

const EXAMPLE = {
  word: 'teapot',
  definition: 'A vessel for brewing a hot drink',
  equivalents: 'kettle, urn',
  sentence: 'Warm the ___ first.',
  etymology: 'From Chinese and Old English',
  date: '2031-05-01',
};

/** @param {(sheet: Sheet) => void} onChecked */
export function sourceStep(onChecked) {
  /**
   * @param {string} name
   * @param {Blob} file
   */
  async function check(name, file) {
    const sheet = new Sheet(name, await copyOfSheet(name, file));
    await sheet.check(options);
    onChecked(sheet);
  }

  return [h('div', { class: 'pair even' }, uploadCard(check), pasteCard(check)), exampleCard()];
}

/** @typedef {(name: string, file: Blob) => Promise<void>} Check */

/** @param {Check} check */
function uploadCard(check) {
  const notice = new ConsoleNotice();
  const input = h('input', { type: 'file', accept: SHEET_TYPES });
  input.addEventListener('change', async () => {
    const file = input.files?.[0];
    if (file) await notice.attempt(() => check(file.name, file));
    // Otherwise choosing the same file again would do nothing.
    input.value = '';
  });
  return card(
    'Upload a sheet',
    field('Excel or CSV file', input, 'Choose it, or drop it here. Up to 8 MiB and 5,000 rows.'),
    notice.element,
  );
}

/** @param {Check} check */
function pasteCard(check) {
  const cells = textArea('cells', '', { rows: 4, required: true, wrap: 'off' });
  return card(
    'Or paste cells',
    form([field('Cells', cells, 'Copy them with their row of headings.')], 'Check the cells', () =>
      check('Pasted cells', new Blob([cells.value])),
    ),
  );
}

function exampleCard() {
  return card(
    'What a sheet looks like',
    table('Example sheet', Object.keys(EXAMPLE), [Object.values(EXAMPLE)]),
    h(
      'p',
      { class: 'help' },
      'A puzzle without a date takes a free day, ahead of the shipped puzzles. ' +
        'You may add the columns title, author, note and link, which players see, ' +
        'and difficulty and entry (the word that the bonus round aims at).',
    ),
  );
}
