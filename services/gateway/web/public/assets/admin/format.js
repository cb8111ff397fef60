// Numbers, dates and names as the console writes them.

import { formatDate, formatNumber } from '../core/language.js';

/**
 * Such as "1 row" or "2 rows".
 * @param {number} count
 * @param {string} one
 */
export const plural = (count, one, many = `${one}s`) =>
  `${formatNumber(count)} ${count === 1 ? one : many}`;

/**
 * @param {number} part
 * @param {number} whole
 */
export const percent = (part, whole) => (whole > 0 ? `${Math.round((100 * part) / whole)}%` : '–');

/** @param {string} text */
export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * A fault or a warning about a sheet, less the command line's flag at its end.
 * @param {string} text
 */
export const sheetRemark = (text) =>
  capitalized(text.replace(/ \(--[^()]*\)$|, as in --encoding \S+$/, ''));

/** @param {string} date */
export const shortDate = (date) => formatDate(date, { month: 'short', day: 'numeric' });

/** @param {string} date */
export const weekdayAndDate = (date) =>
  formatDate(date, { weekday: 'short', month: 'short', day: 'numeric' });

/** @param {string} date */
export const fullDate = (date) => formatDate(date, { dateStyle: 'full' });

/**
 * The items of a list that was typed with commas, semicolons or line breaks.
 * @param {string} text
 */
export const splitList = (text) =>
  text
    .split(/[,;\n]/)
    .map((item) => item.trim())
    .filter(Boolean);

/**
 * Such as "Words 2" for the column words2.
 * @param {string} column
 */
export const columnTitle = (column) => capitalized(column.replace(/\d/, ' $&'));

/**
 * @param {string} news
 * @param {string[]} warnings
 */
export const withWarnings = (news, warnings) =>
  warnings.length > 0 ? `${news} Please check: ${warnings.join('; ')}.` : news;
