// Which board is shown. The address holds it, so that a reload or a link comes back to it.

import { withQuery } from '../core/api.js';
import { info } from '../core/session.js';
import { wordLanguage, wordLanguages } from '../core/word-language.js';
import { languageOf, tabOf } from './contests.js';
import { DATED_PERIODS, periodsOf } from './periods.js';

/**
 * @typedef {object} Selection
 * @property {Api.Contest} contest
 * @property {string} game The contest's tab.
 * @property {import('./periods.js').Period} period
 * @property {string} date
 * @property {string} language
 * @property {string} league
 * @property {'top' | 'me'} rows
 */

/**
 * The nearest board that exists.
 * @param {Partial<Record<Exclude<keyof Selection, 'contest'>, string>>} wanted
 * @param {Api.Contest[]} contests
 * @param {Api.League[]} leagues
 * @returns {Selection}
 */
export function select(wanted, contests, leagues) {
  const asked = languageOf(wanted.game ?? '');
  const language =
    [asked, wanted.language].find((code) => code && wordLanguages().includes(code)) ??
    wordLanguage();
  /** @param {string} tab */
  const inTab = (tab) => {
    const ofTab = contests.filter(({ id }) => tabOf(id) === tab);
    return ofTab.find(({ id }) => languageOf(id) === language) ?? ofTab.at(0);
  };
  const game = wanted.game ?? '';
  const contest =
    inTab(tabOf(game)) ?? inTab(tabOf(`${game}.${language}`)) ?? inTab('challenge') ?? contests[0];
  const periods = periodsOf(contest);
  const date = wanted.date ?? '';
  const isPast =
    /^20\d\d-\d\d-\d\d$/.test(date) && !Number.isNaN(Date.parse(date)) && date < info.today;
  return {
    contest,
    game: tabOf(contest.id),
    period: periods.find((period) => period === wanted.period) ?? periods[0],
    date: isPast ? date : info.today,
    language: languageOf(contest.id) ?? language,
    league: leagues.find(({ leagueId }) => leagueId === wanted.league)?.leagueId ?? '',
    rows: wanted.rows === 'me' ? 'me' : 'top',
  };
}

/** @param {Selection} selection */
export function leaderboardId({ contest, period, date }) {
  return `${contest.id}.${period === 'all' ? 'all' : DATED_PERIODS[period].key(date)}`;
}

/**
 * What to ask for to see a board, which is of a day or else the current one of its period.
 * @param {string} id
 */
export function selectionOf(id) {
  const dot = id.lastIndexOf('.');
  const [contestId, key] = [id.slice(0, dot), id.slice(dot + 1)];
  const board = { game: tabOf(contestId), language: languageOf(contestId) };
  if (key === 'all') return { ...board, period: 'all' };
  if (key.includes('W')) return { ...board, period: 'week' };
  return key.length === 'YYYY-MM'.length
    ? { ...board, period: 'month' }
    : { ...board, period: 'day', date: key };
}

/**
 * Today is left out, so that a bookmark follows the days.
 * @param {Selection} selection
 */
export function addressOf({ game, period, date, language, league, rows }) {
  const pastDate = date === info.today ? '' : date;
  return withQuery('/leaderboards', { game, period, date: pastDate, language, league, rows });
}
