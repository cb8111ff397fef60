// What the flags queue and a player's page both do with a result.

import { formatNumber } from '../../core/language.js';
import { readPublic, request } from '../requests.js';
import { refresh } from '../shell/router.js';
import { actionButton } from '../ui/actions.js';

/** @typedef {{ playerId: string, contestId: string, key: string }} ResultId */

/** @type {Record<string, string | undefined>} */
const REASONS = {
  repeated_history: 'It repeats an earlier entry, word for word.',
  too_fast: 'It came faster than a person can type.',
  too_lucky: 'This player wins within two guesses more often than luck allows.',
  shown_answer: 'A brand-new player at the same address had just been shown the answer.',
};

/** These contests pack guesses and more into a score, which then means nothing to a reader. */
const PACKED_SCORES = ['define', 'doantu-daily', 'semantle-daily'];

const ACTIONS = {
  Strike: {
    route: 'strike',
    news: 'The result is off the boards. The player’s page can restore it.',
  },
  Restore: { route: 'restore', news: 'The result is restored.' },
  Pass: { route: 'restore', news: 'The result is passed, and its flags are cleared.' },
};

/** @param {string} reason */
export const explainFlag = (reason) => REASONS[reason] ?? reason;

/** @param {{ contestId: string, score?: number }} result */
export const describeScore = ({ contestId, score }) =>
  score !== undefined && !PACKED_SCORES.includes(contestId) && `score ${formatNumber(score)}`;

/** @param {string} playerId */
export const playerPath = (playerId) => `/players/${encodeURIComponent(playerId)}`;

/** Returns a function from a contest's id to its title. */
export async function loadContestTitles() {
  /** @type {{ contests: Api.Contest[] }} */
  const { contests } = await readPublic('/contests');
  return (/** @type {string} */ id) => contests.find((contest) => contest.id === id)?.title ?? id;
}

/**
 * @param {keyof typeof ACTIONS} label
 * @param {ResultId} result
 * @param {string} about
 */
export function resultButton(label, { playerId, contestId, key }, about) {
  const { route, news } = ACTIONS[label];
  async function act() {
    await request('POST', `${playerPath(playerId)}/results/${route}`, { contestId, key });
    await refresh(news);
  }
  return actionButton(label, act, { about });
}
