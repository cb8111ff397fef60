// A sheet of any game's puzzles: checked, shown row by row, and then imported.

import { withQuery } from '../../core/api.js';
import { fill, h } from '../../core/dom.js';
import { card, dropdown } from '../../ui/widgets.js';
import { capitalized, plural } from '../format.js';
import { request } from '../requests.js';
import { refresh } from '../shell/router.js';
import { actionButton } from '../ui/actions.js';
import { ConsoleNotice } from '../ui/failure.js';
import { field } from '../ui/fields.js';
import { callout, table } from '../ui/layout.js';
import { faultyReport } from './puzzle-form.js';

/** @import { ImportReport } from './puzzle-form.js' */

/** @type {Record<string, string | undefined>} */
const CHANGES = {
  added: 'Will be added',
  changed: 'Will be changed',
  moved: 'Will be moved',
  unchanged: 'Unchanged',
};
/** @type {[string, string][]} */
const DATE_ORDERS = [
  ['', 'Work it out'],
  ['dmy', 'Day first'],
  ['mdy', 'Month first'],
];

/** @param {import('../calendar/games.js').DailyGame} game */
export function uploadCard(game) {
  const notice = new ConsoleNotice();
  const review = h('div', { class: 'stack' });
  const input = h('input', { type: 'file', accept: '.xlsx,.ods,.csv,.tsv,.txt,.json' });
  const dateOrder = dropdown('Dates such as 01/02', DATE_ORDERS, '', () => notice.attempt(check));
  /** @type {Blob | undefined} */
  let sheet;

  /**
   * @param {Record<string, string>} query
   * @returns {Promise<ImportReport>}
   */
  async function send(query) {
    try {
      return await request(
        'POST',
        withQuery('/puzzles/import', { game: game.id, dateOrder: dateOrder.value, ...query }),
        sheet,
      );
    } catch (error) {
      const report = faultyReport(error);
      if (!report) throw error;
      return report;
    }
  }

  async function check() {
    if (sheet) show(await send({ dryRun: 'true' }));
  }

  async function store() {
    const report = await send({});
    if (report.faults.length > 0) show(report);
    else await refresh(`${plural(report.imported, 'puzzle')} imported.`);
  }

  /** @param {ImportReport} report */
  function show({ faults, warnings, rows, imported }) {
    const lines = (/** @type {string[]} */ texts) =>
      texts.map((text) => h('p', {}, capitalized(text)));
    const cells = rows.map((row) => [
      capitalized(row.source),
      row.id,
      row.date,
      row.faults.join('; ') || CHANGES[row.change],
    ]);
    fill(
      review,
      faults.length > 0 &&
        callout('bad', lines(['Nothing can be imported until these are mended.', ...faults])),
      warnings.length > 0 && callout('warning', lines(warnings)),
      rows.length > 0 &&
        table('Rows of the sheet', ['Row', 'Puzzle', 'Day', 'What happens'], cells),
      imported > 0 &&
        actionButton(`Import ${plural(imported, 'puzzle')}`, store, { style: 'primary', notice }),
    );
  }

  input.addEventListener('change', async () => {
    const file = input.files?.[0];
    if (!file) return;
    // A copy, because a browser refuses to read a file again once it has been saved anew.
    sheet = new Blob([await file.arrayBuffer()]);
    // Otherwise choosing the same file again would do nothing.
    input.value = '';
    await notice.attempt(check);
  });
  const help = `Its columns are ${[...game.columns, 'date'].join(', ')}. Up to 8 MiB and 5,000 rows.`;
  return card(
    'Upload a sheet',
    field('Excel or CSV file', input, help),
    field('Dates such as 01/02', dateOrder),
    notice.element,
    review,
  );
}
