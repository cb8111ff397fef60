// The language of the interface. Each part of the client keeps its own words in a text.js.

import { load, save } from './storage.js';
import { telegramLanguage } from './telegram.js';

const wanted = String(load('language') ?? telegramLanguage ?? navigator.language);

/** @type {'en' | 'vi'} */
export let language = /^vi\b/.test(wanted) ? 'vi' : 'en';

export function switchLanguage() {
  language = language === 'en' ? 'vi' : 'en';
  save('language', language);
}

/**
 * A table of words that follows the current language. The type checker refuses a missing translation.
 * @template {object} Words
 * @param {Words} en
 * @param {NoInfer<Words>} vi
 * @returns {Words}
 */
export function translated(en, vi) {
  return new Proxy(en, { get: (_, key) => Reflect.get({ en, vi }[language], key) });
}

/** @param {number} value */
export const formatNumber = (value) => value.toLocaleString(language);

/**
 * An English count, such as "1 guess" or "2 guesses".
 * @param {number} count
 * @param {string} one
 */
export const plural = (count, one, many = `${one}s`) => `${formatNumber(count)} ${count === 1 ? one : many}`;

/**
 * @param {string} date A calendar date, which no time zone may shift.
 * @param {Intl.DateTimeFormatOptions} [parts]
 */
export function formatDate(date, parts = { dateStyle: 'long' }) {
  return new Date(date).toLocaleDateString(language, { ...parts, timeZone: 'UTC' });
}

/**
 * A language's name in that language.
 * @param {string} code
 */
export function languageName(code) {
  return new Intl.DisplayNames([code], { type: 'language' }).of(code) ?? code;
}
