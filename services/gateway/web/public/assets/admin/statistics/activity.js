// How many play each day, how many come back, and for how long.

import { h } from '../../core/dom.js';
import { addDays } from '../../core/dates.js';
import { card, figures } from '../../ui/widgets.js';
import { percent } from '../format.js';
import { request } from '../requests.js';
import { info } from '../session.js';
import { columnChart } from './chart.js';

/** @import { Activity } from '../types.js' */

const STREAKS = ['1 day', '2–6 days', '7–29 days', '30 days or more'];

/** @param {string} span In days. */
export async function activityCards(span) {
  /** @type {Activity} */
  const { days } = await request('GET', `/stats/activity?days=${span}`);
  const charted = withEveryDay(days, Number(span));
  const players = charted.map((day) => ({
    date: day.date,
    values: [day.returning, day.players - day.returning],
  }));
  const streaks = charted.map((day) => ({ date: day.date, values: day.streaks }));
  return [
    h('div', { class: 'card totals' }, totals(days)),
    h(
      'div',
      { class: 'pair' },
      card('Players a day', columnChart('Players a day', ['Returning', 'New'], players)),
      card('Streaks', columnChart('Players by days in a row', STREAKS, streaks)),
    ),
  ];
}

/**
 * A young site has fewer days than the period, and a chart of two would be all columns.
 * @param {Activity['days']} days
 * @param {number} span
 */
function withEveryDay(days, span) {
  const byDate = new Map(days.map((day) => [day.date, day]));
  return Array.from({ length: span }, (_, index) => {
    const date = addDays(info.today, index + 1 - span);
    return byDate.get(date) ?? { date, players: 0, returning: 0, streaks: STREAKS.map(() => 0) };
  });
}

/** @param {Activity['days']} days */
function totals(days) {
  const sum = (/** @type {'players' | 'returning'} */ name) =>
    days.reduce((total, day) => total + day[name], 0);
  return figures(
    ['Players today', days.find(({ date }) => date === info.today)?.players ?? 0],
    ['Daily average', Math.round(sum('players') / Math.max(days.length, 1))],
    ['Busiest day', Math.max(0, ...days.map((day) => day.players))],
    ['Returning', percent(sum('returning'), sum('players'))],
  );
}
