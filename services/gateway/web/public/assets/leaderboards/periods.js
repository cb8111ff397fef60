// Calendar arithmetic on YYYY-MM-DD dates. It runs in UTC, where every day has 24 hours.

import { DAY_MS, addDays } from '../core/dates.js';

/** @param {string} date */
export const mondayOf = (date) => addDays(date, -((new Date(date).getUTCDay() + 6) % 7));

/**
 * Such as 2026-W52. A week belongs to the year of its Thursday.
 * @param {string} date
 */
export function isoWeek(date) {
  const thursday = addDays(mondayOf(date), 3);
  const year = thursday.slice(0, 4);
  const week = Math.floor((Date.parse(thursday) - Date.parse(`${year}-01-01`)) / (7 * DAY_MS)) + 1;
  return `${year}-W${String(week).padStart(2, '0')}`;
}

/**
 * The first day of the month that lies some months from a date's.
 * @param {string} date
 * @param {number} months
 */
export function addMonths(date, months) {
  const first = new Date(`${date.slice(0, 7)}-01`);
  first.setUTCMonth(first.getUTCMonth() + months);
  return first.toISOString().slice(0, 10);
}

/** @typedef {'day' | 'week' | 'month'} DatedPeriod */
/** @typedef {DatedPeriod | 'all'} Period */

/**
 * `key` ends the id of the board that holds a date. `add` gives a date some periods away.
 * @type {Record<DatedPeriod, { key(date: string): string, add(date: string, n: number): string }>}
 */
export const DATED_PERIODS = {
  day: { key: (date) => date, add: addDays },
  week: { key: isoWeek, add: (date, weeks) => addDays(date, 7 * weeks) },
  month: { key: (date) => date.slice(0, 7), add: addMonths },
};

/**
 * Leaves out any period that a newer server may have and this client lacks.
 * @param {Api.Contest} contest
 */
export function periodsOf(contest) {
  const known = /** @type {Period[]} */ ([...Object.keys(DATED_PERIODS), 'all']);
  return known.filter((period) => contest.periods.includes(period));
}
