// Calendar arithmetic on YYYY-MM-DD dates. It runs in UTC, where every day has 24 hours.

const DAY_MS = 86_400_000;

/** @param {string} date @param {number} days */
export const addDays = (date, days) => new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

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
