// Yesterday's game, while it is unfinished and still counts.

import { failedWith } from '../core/api.js';
import { formatMoment, messages } from '../core/language.js';
import { info, now } from '../core/session.js';
import { addDays } from '../leaderboards/periods.js';
import { loadGame } from './requests.js';

/** Yesterday closes early in the day, and even a day on which the clocks change is longer. */
const REST_OF_DAY_MS = 22 * 3_600_000;

/** @param {Api.DefineGame} game */
export const hasMovesLeft = (game) => game.status === 'playing' || game.bonusRound?.over === false;

/** @returns {Promise<import('../games.js').Reminder[]>} */
export async function loadReminders() {
  if (!info.player || now() > info.nextAt - REST_OF_DAY_MS) return [];
  const game = await loadYesterday();
  if (!game?.guesses.length || !hasMovesLeft(game) || game.closesAt <= now()) return [];
  return [
    {
      text: messages.define.unfinished(formatMoment(game.closesAt)),
      action: messages.define.finishYesterday,
      href: `/define?date=${game.date}`,
      until: game.closesAt,
    },
  ];
}

async function loadYesterday() {
  try {
    return await loadGame(addDays(info.today, -1));
  } catch (error) {
    if (failedWith(error, 'unknown_day')) return undefined;
    throw error;
  }
}
