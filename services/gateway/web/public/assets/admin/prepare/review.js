// The second step: every row with its faults, until the sheet can be imported.

import { announce, fill, focusWithin, h } from '../../core/dom.js';
import { formatNumber } from '../../core/language.js';
import { confirmed } from '../../ui/dialog.js';
import { button, card } from '../../ui/widgets.js';
import { plural, sheetRemark } from '../format.js';
import { ConsoleNotice } from '../ui/failure.js';
import { Consent, describeChanges } from '../ui/import-preview.js';
import { actions, callout } from '../ui/layout.js';
import { optionFields, options } from './options.js';
import { rowItem } from './row.js';

/** @import { Sheet } from './sheet.js' */

/** One wrong column can fault every row, and thousands of open rows would freeze the page. */
const MOST_OPEN_ROWS = 40;

/** @param {Sheet} sheet */
const faultyRows = ({ rows }) => rows.filter((row) => row.faults.length > 0);

/**
 * @param {Sheet} sheet
 * @param {() => void} onDiscard
 * @param {(reply: import('../types.js').ImportReply) => void} onImported
 */
export function reviewStep(sheet, onDiscard, onImported) {
  const notice = new ConsoleNotice();
  const remarks = h('div', { class: 'stack' });
  const rows = h('ol', { class: 'sheet-rows', 'aria-label': 'Rows' });
  const summary = h('p', { class: 'grow' });
  const proceed = button('', () => notice.attempt(sheet.isReady ? importSheet : check), 'primary');
  const consent = new Consent(drawFooter);
  const element = card(
    sheet.name,
    optionFields(() => notice.attempt(check)),
    remarks,
    consent.element,
    rows,
    h(
      'div',
      { class: 'sheet-footer' },
      summary,
      actions(button('Start again', discard), proceed),
      notice.element,
    ),
  );

  /** @returns {Promise<void>} */
  async function check() {
    const used = JSON.stringify(options);
    await sheet.check(options);
    // An option was changed while the reply was on its way.
    if (used !== JSON.stringify(options)) return check();
    draw();
    announce(summary.textContent ?? '');
    if (document.activeElement === proceed) rows.querySelector('.faulty')?.scrollIntoView();
  }

  async function importSheet() {
    // Somebody may have done more work since the consent was given.
    if (consent.isGiven) await check();
    if (consent.isMissing) return;
    const reply = await sheet.import(options, consent.isGiven).finally(draw);
    if (reply) onImported(reply);
    else await check();
  }

  async function discard() {
    const warning = 'What you have mended here will be lost.';
    const question = { title: 'Start again?', warning, action: 'Start again' };
    if (!sheet.isEdited || (await confirmed(question))) onDiscard();
  }

  function keepReadableRows() {
    sheet.keepReadableRows();
    notice.attempt(check).then(() => focusWithin(element));
  }

  function draw() {
    const { fileFaults, fileWarnings } = sheet;
    const lines = (/** @type {string[]} */ texts) =>
      texts.map((text) => h('p', {}, sheetRemark(text)));
    const canGoOn = sheet.rows.length > 0;
    fill(
      remarks,
      fileFaults.length > 0 &&
        callout(
          'bad',
          lines(fileFaults),
          canGoOn && actions(button('Go on with the rows below', keepReadableRows, 'small')),
        ),
      fileWarnings.length > 0 && callout('warning', lines(fileWarnings)),
    );
    consent.ask(sheet.rows.map((row) => ({ ...row, id: row.puzzle.word })));
    const opened = faultyRows(sheet).slice(0, MOST_OPEN_ROWS);
    fill(
      rows,
      sheet.rows.map((row) => rowItem(sheet, row, opened.includes(row), drawFooter)),
    );
    drawFooter();
  }

  function drawFooter() {
    const changed = sheet.rows.filter((row) => !row.unchanged).length;
    const needsConsent = sheet.isReady && consent.isMissing;
    summary.textContent = needsConsent
      ? 'Agree to replace the later work, or leave those rows out.'
      : describe(sheet);
    proceed.disabled = needsConsent;
    proceed.textContent = sheet.isReady ? `Import ${plural(changed, 'puzzle')}` : 'Check again';
    proceed.hidden = sheet.rows.length === 0 || (sheet.isReady && changed === 0);
  }

  draw();
  return element;
}

/** @param {Sheet} sheet */
function describe(sheet) {
  const { rows, fileFaults, isChecked } = sheet;
  const faulty = faultyRows(sheet).length;
  const unchanged = rows.filter((row) => row.unchanged).length;
  const newWords = rows.filter((row) => row.newWord && !row.unchanged).length;
  if (rows.length === 0) return 'There is no row to import.';
  if (fileFaults.length > 0) return 'A part of the file could not be read.';
  if (!isChecked) return 'Check your changes, and then import.';
  if (faulty > 0) return `${plural(faulty, 'row')} to mend, of ${formatNumber(rows.length)}.`;
  if (unchanged === rows.length) return 'Every row is as you have it already.';
  return [
    'No faults.',
    describeChanges(rows),
    unchanged > 0 && `${plural(unchanged, 'unchanged row')} will be skipped.`,
    newWords > 0 && `${plural(newWords, 'new word')} will be allowed.`,
  ]
    .filter(Boolean)
    .join(' ');
}
