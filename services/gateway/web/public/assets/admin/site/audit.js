// The audit log: who changed what.

import { withQuery } from '../../core/api.js';
import { h } from '../../core/dom.js';
import { formatMoment } from '../../core/language.js';
import { capitalized, plural } from '../format.js';
import { request } from '../requests.js';
import { addressOf } from '../shell/address.js';
import { differenceList } from '../ui/differences.js';
import { actions, chip, list, listRow, page } from '../ui/layout.js';
import { readSubject } from './audit-subject.js';

const PAGE_SIZE = 100;

/** @param {URLSearchParams} params */
export async function render(params) {
  const before = params.get('before') ?? undefined;
  /** @type {import('../types.js').AuditLog} */
  const { entries } = await request('GET', withQuery('/audit', { before }));
  const rows = entries.map(({ at, operator, action, subject, isConfirmed }) => {
    const { summary, edits } = readSubject(subject);
    return listRow({
      title: capitalized(action),
      chips: [h('bdi', {}, summary), !isConfirmed && chip('Outcome unknown', 'warning')],
      lines: [[h('bdi', {}, operator), ` · ${formatMoment(at)}`]],
      details: editList(edits),
    });
  });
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

/** @param {ReturnType<typeof readSubject>['edits']} edits */
function editList(edits) {
  if (edits.length <= 1) return differenceList(edits[0]?.differences ?? []);
  const rows = edits.map(({ puzzle, differences }) =>
    listRow({ title: puzzle, details: differenceList(differences) }),
  );
  return h(
    'details',
    { class: 'row-details' },
    h('summary', {}, `What changed in ${plural(edits.length, 'puzzle')}`),
    list('Changed puzzles', rows, ''),
  );
}
