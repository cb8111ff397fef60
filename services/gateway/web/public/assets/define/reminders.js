// Yesterday's game, while it is unfinished and still counts.

import { formatMoment, messages } from '../core/language.js';
import { loadOpenYesterday } from '../core/yesterday.js';
import { loadGame } from './requests.js';

/** @param {Api.DefineGame} game */
export const hasMovesLeft = (game) => game.status === 'playing' || game.bonusRound?.over === false;

/** @returns {Promise<import('../games.js').Reminder[]>} */
export async function loadReminders() {
  const game = await loadOpenYesterday(loadGame);
  if (!game?.guesses.length || !hasMovesLeft(game)) return [];
  return [
    {
      text: messages.define.unfinished(formatMoment(game.closesAt)),
      action: messages.define.finishYesterday,
      href: `/define?date=${game.date}`,
      until: game.closesAt,
    },
  ];
}
