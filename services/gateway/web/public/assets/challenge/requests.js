import { call, withQuery } from '../core/api.js';
import { callAsPlayer, now } from '../core/session.js';

/**
 * @param {string} date
 * @param {string} language
 */
export const challengeIdOf = (date, language) => `${date}-${language}`;

/**
 * @param {string} challengeId
 * @returns {Promise<Api.Challenge>}
 */
export function loadChallenge(challengeId) {
  return call('GET', `/api/challenge/${encodeURIComponent(challengeId)}`);
}

/**
 * @param {Api.Challenge} challenge
 * @param {string[]} wordHistory
 * @returns {Promise<Api.Replay>}
 */
export function replay({ challengeId, language }, wordHistory) {
  return call('POST', '/api/challenge/replay', {
    challengeId,
    language,
    wordHistory,
    withBoards: true,
  });
}

/**
 * Plays the words, and has the server hold the player to them while the day is open.
 * @param {Api.Challenge} challenge
 * @param {string[]} wordHistory
 * @returns {Promise<Api.Replay>}
 */
export function record(challenge, wordHistory) {
  const { challengeId, language, closesAt } = challenge;
  if (closesAt <= now()) return replay(challenge, wordHistory);
  const body = { challengeId, language, wordHistory, withBoards: true };
  return callAsPlayer('POST', '/api/challenge/progress', body);
}

/**
 * @param {string} challengeId
 * @param {string | undefined} entryId
 * @returns {Promise<Api.Recap>}
 */
export function loadRecap(challengeId, entryId) {
  return call('GET', withQuery(`/api/challenge/${challengeId}/recap`, { entry: entryId }));
}

/** @param {Api.Replay} game */
export const wordsOf = (game) => game.plays.map((play) => play.word);
