// Which board is shown. The address holds it, so that a reload or a link comes back to it.

import { withQuery } from '../core/api.js';
import { info } from '../core/session.js';
import { wordLanguage } from '../core/word-language.js';
import { isoWeek } from './periods.js';

/**
 * @typedef {'challenge' | 'define' | 'bonus' | 'doantu' | 'semantle'} Game
 * @typedef {'day' | 'week' | 'all'} Period
 * @typedef {{ game: Game, period: Period, date: string, language: string, league: string, rows: 'top' | 'me' }} Selection
 */

/** @type {Record<Game, Period[]>} */
export const PERIODS = {
  challenge: ['day', 'week', 'all'],
  define: ['day'],
  bonus: ['day', 'week', 'all'],
  doantu: ['week', 'all'],
  semantle: ['week', 'all'],
};
export const GAMES = /** @type {Game[]} */ (Object.keys(PERIODS));

/**
 * The nearest board that exists.
 * @param {Record<string, string | undefined>} wanted
 * @param {Api.League[]} leagues
 * @returns {Selection}
 */
export function select(wanted, leagues) {
  const game = GAMES.find((name) => name === wanted.game) ?? 'challenge';
  const date = wanted.date ?? '';
  const isPast = /^20\d\d-\d\d-\d\d$/.test(date) && !Number.isNaN(Date.parse(date)) && date < info.today;
  return {
    game,
    period: PERIODS[game].find((period) => period === wanted.period) ?? PERIODS[game][0],
    date: isPast ? date : info.today,
    language: info.languages.find((code) => code === wanted.language) ?? wordLanguage(),
    league: leagues.find(({ leagueId }) => leagueId === wanted.league)?.leagueId ?? '',
    rows: wanted.rows === 'me' ? 'me' : 'top',
  };
}

/** @param {Selection} selection */
export function leaderboardId({ game, period, date, language }) {
  const contest = game === 'challenge' ? `challenge.${language}` : game;
  return `${contest}.${{ day: date, week: isoWeek(date), all: 'all' }[period]}`;
}

/**
 * Today is left out, so that a bookmark follows the days.
 * @param {Selection} selection
 */
export function addressOf(selection) {
  return withQuery('/leaderboards', { ...selection, date: selection.date === info.today ? '' : selection.date });
}
