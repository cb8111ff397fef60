// Yesterday's game, while it is unfinished and still counts.

import { failedWith } from '../core/api.js';
import { addDays } from '../core/dates.js';
import { formatMoment, messages } from '../core/language.js';
import { info, now } from '../core/session.js';
import { dayAddress, hasMovesLeft } from './game.js';

/** Yesterday closes early in the day, and even a day on which the clocks change is longer. */
const REST_OF_DAY_MS = 22 * 3_600_000;

/**
 * @param {import('./game.js').DailyGame} game
 * @returns {Promise<import('../games.js').Reminder[]>}
 */
export async function loadReminders(game) {
  if (!info.player || now() > info.nextAt - REST_OF_DAY_MS) return [];
  const play = await game.load(addDays(info.today, -1)).catch((error) => {
    if (!failedWith(error, 'unknown_day')) throw error;
  });
  const isUnfinished = play && game.movesIn(play) > 0 && hasMovesLeft(game, play);
  if (!isUnfinished || play.closesAt <= now()) return [];
  return [
    {
      text: messages.daily.unfinished(messages[game.id].name, formatMoment(play.closesAt)),
      action: messages.daily.finishYesterday,
      href: dayAddress(game, play.date),
      until: play.closesAt,
    },
  ];
}
