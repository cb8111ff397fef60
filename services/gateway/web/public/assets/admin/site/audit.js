// The audit log: who changed what.

import { withQuery } from '../../core/api.js';
import { h } from '../../core/dom.js';
import { formatMoment } from '../../core/language.js';
import { capitalized } from '../format.js';
import { request } from '../requests.js';
import { addressOf } from '../shell/address.js';
import { actions, chip, list, listRow, page } from '../ui/layout.js';

const PAGE_SIZE = 100;

/** @param {URLSearchParams} params */
export async function render(params) {
  const before = params.get('before') ?? undefined;
  /** @type {import('../types.js').AuditLog} */
  const { entries } = await request('GET', withQuery('/audit', { before }));
  const rows = entries.map(({ at, operator, action, subject, isConfirmed }) =>
    listRow({
      title: capitalized(action),
      chips: [h('bdi', {}, subject), !isConfirmed && chip('Outcome unknown', 'warning')],
      lines: [[h('bdi', {}, operator), ` · ${formatMoment(at)}`]],
    }),
  );
  const older = addressOf('audit', { before: entries.at(-1)?.id });
  return page(
    { title: 'Audit log', intro: 'Every change by a person or a key, newest first.' },
    h('div', { class: 'card' }, list('Changes', rows, 'There are no changes to show.')),
    actions(
      before && h('a', { class: 'button', href: addressOf('audit') }, 'Newest changes'),
      entries.length >= PAGE_SIZE && h('a', { class: 'button', href: older }, 'Older changes'),
    ),
  );
}
