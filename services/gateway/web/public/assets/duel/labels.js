import { messages } from '../core/language.js';

/** @param {Api.Duel} duel */
export function opponentName({ level, opponent }) {
  return level
    ? `${messages.duel.ai} · ${messages.duel.levels[level]}`
    : opponent.name || messages.duel.friend;
}

/** @param {Api.Duel} duel */
export function describeStatus(duel) {
  if (awaitsAnswer(duel)) return messages.duel.rematchOffered;
  if (duel.isDeclined) return messages.duel.declined;
  return duel.myTurn ? messages.duel.yourTurn : messages.duel.statuses[duel.status];
}

/**
 * Counts only the rematch itself, though the duel before it tells of the offer too.
 * @param {Api.Duel} duel
 */
export const awaitsAnswer = (duel) => duel.status === 'waiting' && duel.rematchOffer === 'theirs';
