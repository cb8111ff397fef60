// One row of a sheet: a line that opens into its fields.

import { announce, h } from '../../core/dom.js';
import { capitalized, sheetRemark } from '../format.js';
import { actionButton } from '../ui/actions.js';
import { bylineFields } from '../ui/byline-fields.js';
import { differenceList } from '../ui/differences.js';
import { field, textInput } from '../ui/fields.js';
import { changeChips } from '../ui/import-preview.js';
import { actions, chip } from '../ui/layout.js';
import { wordingFields } from '../ui/wording-fields.js';

/** @import { Sheet } from './sheet.js' */
/** @import { SheetRow } from '../types.js' */

/**
 * @param {Sheet} sheet
 * @param {SheetRow} row
 * @param {boolean} isOpen
 * @param {() => void} onEdit
 */
export function rowItem(sheet, row, isOpen, onEdit) {
  const { puzzle, faults, warnings } = row;
  const source = capitalized(puzzle.source);
  const details = h('details', { open: isOpen }, summaryOf(row));
  const item = h('li', { class: faults.length > 0 && 'faulty', 'aria-label': source }, details);

  function leaveOut() {
    const neighbour = item.nextElementSibling ?? item.previousElementSibling;
    sheet.leaveOut(row);
    item.remove();
    neighbour?.querySelector('summary')?.focus();
    announce(`${source} is left out.`);
    onEdit();
  }

  // A sheet may have thousands of rows, so a row gets its fields when it is first opened.
  function addFields() {
    if (details.childElementCount > 1) return;
    details.append(
      h(
        'div',
        { class: 'stack' },
        faults.map((fault) => h('p', { class: 'fault' }, sheetRemark(fault))),
        warnings.map((warning) => h('p', { class: 'warning' }, sheetRemark(warning))),
        differenceList(row.differences),
        fieldsOf(sheet, row, onEdit),
        actions(actionButton('Leave out', leaveOut, { about: source })),
      ),
    );
  }

  if (isOpen) addFields();
  else details.addEventListener('toggle', addFields);
  return item;
}

/** @param {SheetRow} row */
function summaryOf(row) {
  const { puzzle, faults, warnings, newWord, unchanged } = row;
  return h(
    'summary',
    {},
    h('span', { class: 'source' }, capitalized(puzzle.source)),
    h('b', {}, puzzle.word),
    h('span', { class: 'date' }, puzzle.date ?? 'Any day'),
    h('span', { class: 'wording' }, puzzle.definition),
    h(
      'span',
      { class: 'row-title' },
      faults.length > 0 && chip('To mend', 'bad'),
      warnings.length > 0 && chip('Warning', 'warning'),
      !unchanged && newWord && chip('New word', 'accent'),
      changeChips(row),
    ),
  );
}

/**
 * @param {Sheet} sheet
 * @param {SheetRow} row
 * @param {() => void} onEdit
 */
function fieldsOf(sheet, row, onEdit) {
  const word = textInput('word', { value: row.puzzle.word });
  const date = textInput('date', { value: row.puzzle.date, placeholder: 'Any day' });
  const entry = textInput('entry', { value: row.puzzle.entry, placeholder: 'The word’s own' });
  const wording = wordingFields(row.puzzle);
  const byline = bylineFields(row.puzzle.byline);
  function oninput() {
    sheet.edit(row, {
      word: word.value,
      date: date.value.trim() || undefined,
      entry: entry.value.trim() || undefined,
      ...wording.read(),
      byline: byline.read(),
    });
    onEdit();
  }
  return h(
    'div',
    { class: 'row-fields', oninput },
    field('Word', word),
    field('Date', date),
    field('Dictionary entry', entry),
    wording.elements,
    byline.elements,
  );
}
