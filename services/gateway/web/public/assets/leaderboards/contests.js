// The server's contests, as the tabs of the leaderboards page.

import { call } from '../core/api.js';
import { messages } from '../core/language.js';

/** The Daily Challenge has a contest for each word language, and they share one tab. */
const CHALLENGE_PREFIX = 'challenge.';

/** @returns {Promise<Api.Contest[]>} */
export async function loadContests() {
  /** @type {{ contests: Api.Contest[] }} */
  const { contests } = await call('GET', '/api/contests');
  return contests;
}

/** @param {string} contestId */
export const tabOf = (contestId) =>
  contestId.startsWith(CHALLENGE_PREFIX) ? 'challenge' : contestId;

/** @param {string} contestId */
export const languageOf = (contestId) =>
  contestId.startsWith(CHALLENGE_PREFIX) ? contestId.slice(CHALLENGE_PREFIX.length) : undefined;

/** @param {string} language */
export const challengeContestId = (language) => CHALLENGE_PREFIX + language;

/**
 * Tabs with their captions: those that the catalogue names in its order, and then the others.
 * @param {Api.Contest[]} contests
 * @returns {[string, string][]}
 */
export function tabOptions(contests) {
  const titles = new Map(contests.map(({ id, title }) => [tabOf(id), title]));
  const named = Object.keys(messages.contests).filter((tab) => titles.has(tab));
  const tabs = new Set([...named, ...titles.keys()]);
  return [...tabs].map((tab) => [tab, contestMessages(tab)?.title ?? titles.get(tab) ?? tab]);
}

/**
 * @param {string} tab
 * @returns {{ title: string, score?: string } | undefined}
 */
export function contestMessages(tab) {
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
