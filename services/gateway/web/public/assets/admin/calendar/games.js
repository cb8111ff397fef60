// The games that have a word for each day.

import { loadContests, request } from '../requests.js';
import { addressOf } from '../shell/address.js';

/** @typedef {{ id: string, contestId: string, title: string, language: string }} DailyGame */

/** @type {DailyGame[]} */
const DAILY_GAMES = [
  { id: 'define', contestId: 'define', title: 'Define', language: 'en' },
  { id: 'doantu', contestId: 'doantu-daily', title: 'Đoán từ', language: 'vi' },
  { id: 'semantle', contestId: 'semantle-daily', title: 'Semantle', language: 'en' },
];

/** How far ahead the server plans. */
export const MAX_DAYS = 365;

/** A game that the site has switched off has no contest. */
export async function loadDailyGames() {
  const contests = await loadContests();
  return DAILY_GAMES.filter((game) => contests.some(({ id }) => id === game.contestId));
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
 * @param {string} date
 */
export const dayAddress = (game, date) => addressOf('calendar', { game: game.id, date });
