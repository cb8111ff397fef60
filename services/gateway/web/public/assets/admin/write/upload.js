// A sheet of any game's puzzles: checked, shown row by row, and then imported.

import { withQuery } from '../../core/api.js';
import { fill, h } from '../../core/dom.js';
import { card } from '../../ui/widgets.js';
import { capitalized, plural, sheetRemark } from '../format.js';
import { request } from '../requests.js';
import { refresh } from '../shell/router.js';
import { actionButton } from '../ui/actions.js';
import { BYLINE_COLUMNS } from '../ui/byline-fields.js';
import { differenceList } from '../ui/differences.js';
import { ConsoleNotice } from '../ui/failure.js';
import { field } from '../ui/fields.js';
import { Consent, changeChips, describeChanges } from '../ui/import-preview.js';
import { actions, callout, table } from '../ui/layout.js';
import { readingFields } from '../ui/reading-options.js';
import { SHEET_TYPES, copyOfSheet } from '../ui/sheet-file.js';
import { faultyReport } from './puzzles.js';

/** @import { ImportReport } from './puzzles.js' */

/** @param {import('../calendar/games.js').DailyGame} game */
export function uploadCard(game) {
  const notice = new ConsoleNotice();
  const review = h('div', { class: 'stack sheet-review' });
  const input = h('input', { type: 'file', accept: SHEET_TYPES });
  const reading = { dateOrder: '', encoding: '' };
  const consent = new Consent(drawButton);
  const importButton = actionButton('', store, { style: 'primary', notice });
  /** @type {Blob | undefined} */
  let sheet;
  let sheetName = '';

  /**
   * @param {Record<string, string>} query
   * @returns {Promise<ImportReport>}
   */
  async function send(query) {
    try {
      return await request(
        'POST',
        withQuery('/puzzles/import', { game: game.id, ...reading, ...query }),
        sheet,
      );
    } catch (error) {
      const report = faultyReport(error);
      if (!report) throw error;
      return report;
    }
  }

  /** With `replace`, so that a row which needs consent is shown as a change and not as a fault. */
  async function check() {
    if (sheet) show(await send({ dryRun: 'true', replace: 'true' }));
  }

  async function store() {
    // Somebody may have done more work since the consent was given.
    if (consent.isGiven) await check();
    if (consent.isMissing) return;
    const report = await send({ replace: String(consent.isGiven) });
    if (report.faults.length > 0) await check();
    else await refresh(`${plural(report.imported, 'puzzle')} imported.`);
  }

  function drawButton() {
    importButton.disabled = consent.isMissing;
  }

  /** @param {ImportReport} report */
  function show({ faults, warnings, rows, imported }) {
    const lines = (/** @type {string[]} */ texts) =>
      texts.map((text) => h('p', {}, sheetRemark(text)));
    const cells = rows.map((row) => [
      capitalized(row.source),
      row.id,
      row.date,
      row.faults.join('; ') || [
        h('div', { class: 'row-title' }, changeChips(row)),
        // A new puzzle's day is in its own column already.
        differenceList(row.differences.filter(({ column, before }) => column !== 'date' || before)),
      ],
    ]);
    const isReady = faults.length === 0;
    consent.ask(isReady ? rows : []);
    importButton.textContent = `Import ${plural(imported, 'puzzle')}`;
    drawButton();
    fill(
      review,
      h('h3', {}, h('bdi', {}, sheetName)),
      !isReady &&
        callout('bad', lines(['Nothing can be imported until these are mended.', ...faults])),
      warnings.length > 0 && callout('warning', lines(warnings)),
      rows.length > 0 &&
        table('Rows of the sheet', ['Row', 'Puzzle', 'Day', 'What happens'], cells),
      consent.element,
      isReady && h('p', {}, describeChanges(rows) || 'Every row is as you have it already.'),
      imported > 0 && actions(importButton),
    );
  }

  /** @param {File} file */
  async function take(file) {
    fill(review);
    sheet = await copyOfSheet(file.name, file);
    sheetName = file.name;
    await check();
  }

  input.addEventListener('change', async () => {
    const file = input.files?.[0];
    if (file) await notice.attempt(() => take(file));
    // Otherwise choosing the same file again would do nothing.
    input.value = '';
  });
  const columns = [...game.columns, 'date', ...BYLINE_COLUMNS];
  const help = `Its columns are ${columns.join(', ')}. Up to 8 MiB and 5,000 rows.`;
  return card(
    'Upload a sheet',
    field('Excel or CSV file', input, help),
    h(
      'div',
      { class: 'sheet-options' },
      readingFields(reading, () => notice.attempt(check)),
    ),
    notice.element,
    review,
  );
}
