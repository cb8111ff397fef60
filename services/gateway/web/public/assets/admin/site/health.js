// Health: what the `doctor` and `outbox` commands say.

import { h } from '../../core/dom.js';
import { card } from '../../ui/widgets.js';
import { capitalized, plural } from '../format.js';
import { request } from '../requests.js';
import { refresh } from '../shell/router.js';
import { actionButton } from '../ui/actions.js';
import { callout, chip, list, listRow, page, table } from '../ui/layout.js';

/** @import { Health } from '../types.js' */

/** @type {Record<string, Parameters<typeof chip>>} */
const STATUSES = { ok: ['Fine', 'good'], failed: ['Failed', 'bad'], skipped: ['Skipped', 'plain'] };

export async function render() {
  /** @type {Health} */
  const { checks, outbox } = await request('GET', '/health');
  const failed = checks.filter(({ status }) => status === 'failed').length;
  const rows = checks.map(({ name, status, detail }) =>
    listRow({ title: capitalized(name), lines: [detail], buttons: chip(...STATUSES[status]) }),
  );
  const verdict =
    failed > 0
      ? `${plural(failed, 'check has', 'checks have')} failed. Tell whoever runs the server.`
      : 'All is well.';
  return page(
    {
      title: 'Health',
      intro: 'Whether every part of the server answers, and keeps up.',
      tools: actionButton('Check again', () => refresh('Checked just now.'), { style: '' }),
    },
    callout(failed > 0 ? 'bad' : 'good', h('b', {}, verdict)),
    card('Checks', list('Checks', rows, 'There is nothing to check.')),
    outboxCard(outbox),
  );
}

/** @param {Health['outbox']} outbox */
function outboxCard(outbox) {
  const rows = outbox.map(({ id, from, to, method }) => [from, to, method, id]);
  return card(
    'Outbox',
    h(
      'p',
      { class: 'muted' },
      'A change, such as a result, waits here until the part of the server that needs it has it.',
    ),
    rows.length > 0
      ? table('Waiting changes', ['From', 'To', 'Change', 'Id'], rows)
      : h('p', {}, 'Nothing is waiting.'),
  );
}
