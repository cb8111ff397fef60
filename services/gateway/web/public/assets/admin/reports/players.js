// Daily and monthly players of all games together, and how many return.

import { addDays } from '../../core/dates.js';
import { h } from '../../core/dom.js';
import { card } from '../../ui/widgets.js';
import { groupBy, sumOf } from '../lists.js';
import { info } from '../session.js';
import { columnChart } from '../statistics/chart.js';

/** @typedef {import('../types.js').Activity['days']} Days */

/** The most that the server reports. Months need it, whatever the period of the rest. */
export const ACTIVITY_DAYS = 366;

/**
 * @param {Days} days
 * @param {string[]} dates Every one of the period.
 */
export function playerCards(days, dates) {
  const byDate = new Map(days.map((day) => [day.date, day]));
  const daily = dates.map((date) => {
    const { players = 0, returning = 0 } = byDate.get(date) ?? {};
    return { date, values: [returning, players - returning] };
  });
  const series = ['Back from the month before', 'Others'];
  return h(
    'div',
    { class: 'pair even' },
    card('Players a day', columnChart('Players a day', ['Returning', 'New'], daily)),
    card('Players a month', columnChart('Players a month', series, monthly(days), 'month')),
  );
}

/**
 * Only the months whose first day the report reaches, since a part would be counted short.
 * @param {Days} days
 */
function monthly(days) {
  const byMonth = groupBy(days, ({ date }) => `${date.slice(0, 7)}-01`);
  return Array.from({ length: ACTIVITY_DAYS }, (_, ago) => addDays(info.today, -ago))
    .filter((date) => date.endsWith('-01'))
    .reverse()
    .map((date) => {
      const month = byMonth.get(date) ?? [];
      const back = sumOf(month, (day) => day.backFromLastMonth ?? 0);
      return { date, values: [back, sumOf(month, (day) => day.firstInMonth ?? 0) - back] };
    });
}
