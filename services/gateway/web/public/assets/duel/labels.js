import { messages } from '../core/language.js';

/** @param {Api.Duel} duel */
export function opponentName({ level, opponent }) {
  return level
    ? `${messages.duel.ai} · ${messages.duel.levels[level]}`
    : opponent.name || messages.duel.friend;
}

/** @param {Api.Duel} duel */
export const describeStatus = ({ myTurn, status }) =>
  myTurn ? messages.duel.yourTurn : messages.duel.statuses[status];
