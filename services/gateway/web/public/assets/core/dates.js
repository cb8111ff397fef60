// Dates are YYYY-MM-DD. Arithmetic runs in UTC, where every day has 24 hours.

export const DAY_MS = 86_400_000;

/**
 * @param {string} date
 * @param {number} days
 */
export const addDays = (date, days) =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
