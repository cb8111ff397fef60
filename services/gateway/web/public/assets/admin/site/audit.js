// The audit log: who changed what.

import { withQuery } from '../../core/api.js';
import { h } from '../../core/dom.js';
import { formatMoment } from '../../core/language.js';
import { capitalized } from '../format.js';
import { request } from '../requests.js';
import { addressOf } from '../shell/address.js';
import { differenceList } from '../ui/differences.js';
import { actions, chip, list, listRow, page } from '../ui/layout.js';

const PAGE_SIZE = 100;
const QUOTED = String.raw`"((?:[^"\\]|\\.)*)"`;
/** The server writes an edit as: teapot (definition: "old" → "new", date: "" → "2031-05-01"). */
const DIFFERENCE = new RegExp(String.raw`(\w+): ${QUOTED} → ${QUOTED}`, 'g');
const EDIT = new RegExp(String.raw` \((?:${DIFFERENCE.source}(?:, )?)+\)`, 'g');

/** @param {URLSearchParams} params */
export async function render(params) {
  const before = params.get('before') ?? undefined;
  /** @type {import('../types.js').AuditLog} */
  const { entries } = await request('GET', withQuery('/audit', { before }));
  const rows = entries.map(({ at, operator, action, subject, isConfirmed }) => {
    const { summary, differences } = readSubject(subject);
    return listRow({
      title: capitalized(action),
      chips: [h('bdi', {}, summary), !isConfirmed && chip('Outcome unknown', 'warning')],
      lines: [[h('bdi', {}, operator), ` · ${formatMoment(at)}`]],
      details: differenceList(differences),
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

/**
 * An entry about several puzzles stays as it is, since it says which change is whose.
 * @param {string} subject
 */
function readSubject(subject) {
  const edits = subject.match(EDIT) ?? [];
  if (edits.length !== 1) return { summary: subject, differences: [] };
  const unquoted = (/** @type {string} */ text) => text.replace(/\\(["\\])/g, '$1');
  const differences = [...edits[0].matchAll(DIFFERENCE)].map(([, column, before, after]) => ({
    column,
    before: unquoted(before),
    after: unquoted(after),
  }));
  return { summary: subject.replace(EDIT, ''), differences };
}
