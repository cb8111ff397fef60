// Every day since the server's first, to play or to look back at.

import { h } from '../../core/dom.js';
import { formatDate, messages } from '../../core/language.js';
import { info } from '../../core/session.js';
import { addDays } from '../../core/dates.js';
import { openLoadingDialog } from '../../ui/loading-dialog.js';
import { button } from '../../ui/widgets.js';
import { dayAddress, loadStats } from './requests.js';
import { statusOf } from './tile.js';

const DAYS_A_STEP = 30;
const CHIP_STATES = { solved: 'correct', gave_up: 'wrong', playing: 'passed' };

/** @param {string} game */
export function openArchive(game) {
  openLoadingDialog(messages.daily.archive, async () => dayList(game, await loadStats(game)));
}

/**
 * @param {string} game
 * @param {Api.DailyStats} stats
 */
function dayList(game, { days, firstDate }) {
  const results = new Map(days.map((day) => [day.date, day]));
  const list = h('ul', { class: 'rows archive' });
  const older = button(messages.profile.older, () => addRows()?.focus(), 'quiet');
  let next = addDays(info.today, -1);

  /** Returns the first new link. */
  function addRows() {
    const rows = [];
    for (; next >= firstDate && rows.length < DAYS_A_STEP; next = addDays(next, -1)) {
      rows.push(dayRow(game, next, results.get(next)));
    }
    list.append(...rows);
    older.hidden = next < firstDate;
    return rows[0]?.querySelector('a');
  }

  const intro = addRows() ? messages.profile.archiveIntro : messages.profile.archiveEmpty;
  return h('div', { class: 'stack' }, h('p', { class: 'muted' }, intro), list, older);
}

/**
 * @param {string} game
 * @param {string} date
 * @param {Api.DailyResult | undefined} day
 */
function dayRow(game, date, day) {
  return h(
    'li',
    {},
    h('a', { class: 'grow', href: dayAddress(game, date) }, formatDate(date)),
    day && h('span', { class: 'chip', 'data-state': CHIP_STATES[day.status] }, statusOf(day).label),
  );
}
