import { withQuery } from '../../core/api.js';
import { callAsPlayer } from '../../core/session.js';

/**
 * @param {string} game
 * @param {string} [date] Today when absent.
 * @returns {Promise<Api.DailyRound & { ending?: Api.Ending }>}
 */
export const loadDay = (game, date) =>
  callAsPlayer('GET', withQuery(`/api/${game}/daily`, { date }));

/**
 * @param {string} game
 * @returns {Promise<Api.DailyStats>}
 */
export const loadStats = (game) => callAsPlayer('GET', `/api/${game}/daily/stats`);

/**
 * The page of one day, or else of whichever is today.
 * @param {string} game
 * @param {string} [date]
 */
export const dayAddress = (game, date) => withQuery(`/${game}/daily`, { date });
