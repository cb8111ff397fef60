// The games that have a word for each day.

import { isInSiteLanguage } from '../offer.js';
import { request } from '../requests.js';
import { addressOf } from '../shell/address.js';

/** @typedef {Api.Schemas['EditedGame']} DailyGame */

/** How far ahead the server plans. */
export const MAX_DAYS = 365;

/** @returns {Promise<DailyGame[]>} Those that the site offers, with Define first. */
export async function loadDailyGames() {
  /** @type {Api.Schemas['EditedGames']} */
  const { games } = await request('GET', '/games');
  return games
    .filter(({ name, language }) => isInSiteLanguage(name, language))
    .sort((first, second) => Number(second.id === 'define') - Number(first.id === 'define'));
}

/**
 * From today on.
 * @param {DailyGame} game
 * @param {number} days
 * @returns {Promise<import('../types.js').Calendar>}
 */
export const loadCalendar = (game, days) => request('GET', `/calendar/${game.id}?days=${days}`);

/**
 * @param {DailyGame} game
 * @param {{ date: string, word?: string }} day As the editor saw it.
 * @param {string} [word] Without one, the day goes back to the automatic order.
 */
export const chooseWord = (game, day, word) =>
  request('PUT', `/calendar/${game.id}/${day.date}`, { word, expectedWord: day.word });

/**
 * @param {DailyGame} game
 * @param {{ date: string, word?: string }} from As the editor saw it, and likewise `to`.
 * @param {{ date: string, word?: string }} to
 */
export const swapDays = (game, from, to) =>
  request('POST', `/games/${game.id}/swap`, {
    fromDate: from.date,
    fromWord: from.word ?? '',
    toDate: to.date,
    toWord: to.word ?? '',
  });

/**
 * @param {DailyGame} game
 * @param {string} date
 */
export const dayAddress = (game, date) => addressOf('calendar', { game: game.id, date });
