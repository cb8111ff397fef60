// Every day since the server's first, to play or to look back at.

import { addDays } from '../core/dates.js';
import { h } from '../core/dom.js';
import { formatDate, messages } from '../core/language.js';
import { info } from '../core/session.js';
import { openLoadingDialog } from '../ui/loading-dialog.js';
import { button } from '../ui/widgets.js';
import { dayAddress } from './game.js';

/** @import { DailyGame } from './game.js' */

/** @typedef {{ date: string, label?: string, state: string }} PlayedDay `state` styles its chip. */
/** @typedef {{ firstDate: string, played: PlayedDay[] }} Archive */

const DAYS_A_STEP = 30;

/**
 * @param {DailyGame} game
 * @param {() => Promise<Archive>} load
 */
export function openArchive(game, load) {
  openLoadingDialog(messages.daily.archive, async () => dayList(game, await load()));
}

/**
 * @param {DailyGame} game
 * @param {Archive} archive
 */
function dayList(game, { firstDate, played }) {
  const results = new Map(played.map((day) => [day.date, day]));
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
 * @param {DailyGame} game
 * @param {string} date
 * @param {PlayedDay | undefined} day
 */
function dayRow(game, date, day) {
  return h(
    'li',
    {},
    h('a', { class: 'grow', href: dayAddress(game, date) }, formatDate(date)),
    day && h('span', { class: 'chip', 'data-state': day.state }, day.label),
  );
}
