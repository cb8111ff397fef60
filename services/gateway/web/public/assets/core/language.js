// The language of the interface, and its messages.

import { embed } from './embed.js';
import { withGameNames } from './game-names.js';
import { site } from './site.js';
import { load, save } from './storage.js';
import { telegramLanguage } from './telegram.js';

const preferences = [embed?.language, load('language'), telegramLanguage ?? navigator.language];
let chosen =
  preferences
    .map((tag) => site.languages.find((code) => `${tag}-`.startsWith(`${code}-`)))
    .find(Boolean) ?? site.languages[0];

/** The language that `messages` is in. */
export let language = chosen;

/**
 * Replaced when the language changes, so read it while drawing and never at a module's top level.
 * @type {typeof import('../messages/en.js').messages}
 */
export let messages;

/**
 * Takes effect at the next `loadMessages`.
 * @param {string} code
 */
export function chooseLanguage(code) {
  chosen = code;
  save('language', code);
}

/**
 * Downloads the catalogue of the chosen language, and no other.
 * @param {string} [code] Chooses a language for this page alone: it is not saved.
 */
export async function loadMessages(code = chosen) {
  chosen = code;
  const catalogue = await import(`../messages/${code}.js`);
  if (code !== chosen) return;
  language = code;
  messages = withGameNames(catalogue.messages, site.gameNames?.[code]);
}

/** @param {number} value */
export const formatNumber = (value) => value.toLocaleString(language);

/**
 * @param {string} date A calendar date, which no time zone may shift.
 * @param {Intl.DateTimeFormatOptions} [parts]
 */
export function formatDate(date, parts = { dateStyle: 'long' }) {
  return new Date(date).toLocaleDateString(language, { ...parts, timeZone: 'UTC' });
}

/**
 * A day and a time on the player's own clock. No line breaks before its AM or PM.
 * @param {number} moment
 */
export function formatMoment(moment) {
  const text = new Date(moment).toLocaleString(language, {
    day: 'numeric',
    month: 'long',
    hour: 'numeric',
    minute: '2-digit',
  });
  return text.replace(/ ([AP]M)/, '\u00A0$1');
}

/**
 * A language's name in that language.
 * @param {string} code
 */
export function languageName(code) {
  return new Intl.DisplayNames([code], { type: 'language' }).of(code) ?? code;
}
