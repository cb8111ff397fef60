// What the flags queue and a player's page both do with a result.

import { formatNumber } from '../../core/language.js';
import { plural } from '../format.js';
import { loadContests, request } from '../requests.js';
import { refresh } from '../shell/router.js';
import { actionButton } from '../ui/actions.js';

/** @typedef {{ playerId: string, contestId: string, key: string }} ResultId */

/** @type {Record<string, string | undefined>} */
const REASONS = {
  repeated_history: 'It repeats an earlier entry, word for word.',
  too_fast: 'It came faster than a person can type.',
  too_lucky: 'It was won in fewer guesses than luck explains, this once or time after time.',
  shown_answer: 'A brand-new player at the same address had just been shown the answer.',
};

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

/**
 * Where guesses are given, the score only stands for them and means nothing to a reader.
 * @param {{ score?: number, guesses?: number, hints?: number }} result
 */
export function describeScore({ score, guesses, hints }) {
  if (score === undefined) return undefined;
  if (guesses === undefined) return `score ${formatNumber(score)}`;
  const solved = `solved in ${plural(guesses, 'guess', 'guesses')}`;
  return hints ? `${solved} with ${plural(hints, 'hint')}` : solved;
}

/** @param {string} playerId */
export const playerPath = (playerId) => `/players/${encodeURIComponent(playerId)}`;

/** Returns a function from a contest's id to its title. */
export async function loadContestTitles() {
  const contests = await loadContests();
  return (/** @type {string} */ id) => contests.find((contest) => contest.id === id)?.title ?? id;
}

/**
 * @param {keyof typeof ACTIONS} label
 * @param {ResultId} result
 * @param {string} about
 * @param {() => void} [onDone]
 */
export function resultButton(label, { playerId, contestId, key }, about, onDone) {
  const { route, news } = ACTIONS[label];
  async function act() {
    await request('POST', `${playerPath(playerId)}/results/${route}`, { contestId, key });
    await refresh(news);
    onDone?.();
  }
  return actionButton(label, act, { about });
}
