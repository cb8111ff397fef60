// Games in the browser, by challengeId. The server records only the words of an open day.

import { now } from '../core/session.js';
import { forget, keysStartingWith, load, save } from '../core/storage.js';

const PREFIX = 'challenge.';
const KEPT_MS = 30 * 24 * 3_600_000;

/**
 * @typedef {object} Save
 * @property {string} challengeId
 * @property {string} date
 * @property {string} language
 * @property {number} closesAt
 * @property {number} savedAt
 * @property {string[]} words
 * @property {number} score
 * @property {boolean} ended
 * @property {boolean} skipped The player put the initials form aside.
 * @property {boolean} sent Only silences the reminder: the server knows whether there is an entry.
 */

/** @param {Api.Challenge} challenge */
export const saveKey = (challenge) => PREFIX + challenge.challengeId;

/**
 * @param {Api.Challenge} challenge
 * @returns {Save}
 */
export function loadSave(challenge) {
  const { challengeId, date, language, closesAt } = challenge;
  const fresh = {
    challengeId,
    date,
    language,
    closesAt,
    savedAt: 0,
    words: [],
    score: 0,
    ended: false,
    skipped: false,
    sent: false,
  };
  return { ...fresh, ...read(saveKey(challenge)) };
}

/**
 * @param {Api.Challenge} challenge
 * @param {Partial<Save>} changes
 */
export function updateSave(challenge, changes) {
  save(saveKey(challenge), { ...loadSave(challenge), ...changes, savedAt: now() });
  for (const key of keysStartingWith(PREFIX)) {
    if ((read(key)?.savedAt ?? 0) < now() - KEPT_MS) forget(key);
  }
}

export const allSaves = () => keysStartingWith(PREFIX).flatMap((key) => read(key) ?? []);

export function forgetSaves() {
  keysStartingWith(PREFIX).forEach(forget);
}

/** A game that was submitted is its player's, and must not be offered to the next one. */
export function forgetSentSaves() {
  for (const key of keysStartingWith(PREFIX)) {
    if (read(key)?.sent) forget(key);
  }
}

/** @param {string} key */
function read(key) {
  const stored = /** @type {Save | null} */ (load(key));
  return Array.isArray(stored?.words) && stored.words.every((word) => typeof word === 'string')
    ? stored
    : null;
}
