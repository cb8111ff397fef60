import { addDays } from './dates.js';
import { failedWith } from './api.js';
import { info, now } from './session.js';

/** Yesterday closes early in the day, and even a day on which the clocks change is longer. */
const REST_OF_DAY_MS = 22 * 3_600_000;

/**
 * The player's game of yesterday, if it still counts.
 * @template {{ closesAt: number }} Game
 * @param {(date: string) => Promise<Game>} load
 */
export async function loadOpenYesterday(load) {
  if (!info.player || now() > info.nextAt - REST_OF_DAY_MS) return undefined;
  try {
    const game = await load(addDays(info.today, -1));
    return now() < game.closesAt ? game : undefined;
  } catch (error) {
    if (failedWith(error, 'unknown_day')) return undefined;
    throw error;
  }
}
