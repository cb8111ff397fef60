// The server's contests, as the tabs of the leaderboards page.

import { call } from '../core/api.js';
import { messages } from '../core/language.js';
import { speaks } from '../core/site.js';
import { GAMES, OFFERED_GAMES, isDaily } from '../games.js';

/** Adds up the places in every daily game. */
export const POINTS = 'daily.points';

/** A game with a contest in each language has one tab. No operator's contest has such an id. */
const ANY_LANGUAGE = '.*';

/** @returns {Promise<Api.Contest[]>} */
export async function loadContests() {
  /** @type {{ contests: Api.Contest[] }} */
  const { contests } = await call('GET', '/api/contests');
  return contests.filter(isOffered);
}

/** @param {Api.Contest} contest */
function isOffered({ id, isBuiltIn }) {
  if (id === POINTS) return OFFERED_GAMES.some(isDaily);
  const game = gameOf(id);
  return !isBuiltIn || !game || (OFFERED_GAMES.includes(game) && speaks(languageOf(id)));
}

/** @param {string} id Of a contest or a tab. */
function gameOf(id) {
  const gameId = id === 'bonus' ? 'define' : id.split(/[.-]/)[0];
  return GAMES.find((game) => game.id === gameId);
}

/** @param {string} contestId */
export function tabOf(contestId) {
  if (contestId === POINTS) return contestId;
  const [game, language] = contestId.split('.');
  return language && game !== 'challenge' ? game + ANY_LANGUAGE : game;
}

/**
 * @param {string} contestId
 * @returns {string | undefined}
 */
export const languageOf = (contestId) =>
  contestId === POINTS ? undefined : contestId.split('.')[1];

/**
 * Tabs with their captions: the points, the games in the menu's order, and then the operator's.
 * @param {Api.Contest[]} contests
 * @returns {[string, string][]}
 */
export function tabOptions(contests) {
  const titles = new Map(contests.map(({ id, title }) => [tabOf(id), title]));
  const named = Object.keys(messages.contests).filter((tab) => titles.has(tab));
  const tabs = new Set([...named, ...titles.keys()]);
  return [...tabs]
    .sort((first, second) => placeOf(first) - placeOf(second))
    .map((tab) => [tab, contestMessages(tab)?.title ?? titles.get(tab) ?? tab]);
}

/** @param {string} tab */
function placeOf(tab) {
  if (tab === POINTS) return -1;
  const game = contestMessages(tab) && gameOf(tab);
  return game ? OFFERED_GAMES.indexOf(game) : OFFERED_GAMES.length;
}

/**
 * What a win earns, in a game whose longer boards add that up.
 * @param {string} tab
 */
export function describeWinPoints(tab) {
  return new Map(Object.entries(messages.leaderboards.winPoints)).get(tab);
}

/**
 * @param {string} tab
 * @returns {{ title: string, score?: string } | undefined}
 */
export function contestMessages(tab) {
  const game = GAMES.find(({ id }) => id + ANY_LANGUAGE === tab);
  if (game) return { title: messages[game.id].name };
  return new Map(Object.entries(messages.contests)).get(tab);
}

/**
 * An operator's game has no rules here to say how its board is ordered.
 * @param {Api.Contest} contest
 */
export function describeRanking({ order, combine }) {
  const { orders, combinations } = messages.leaderboards;
  return `${combinations[combine]} ${orders[order]}`;
}
