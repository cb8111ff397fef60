import { failedWith } from '../core/api.js';
import { callAsPlayer } from '../core/session.js';

/**
 * @param {string | null} date Today when null.
 * @returns {Promise<Api.DefineGame>}
 */
export function loadGame(date) {
  return callAsPlayer(
    'GET',
    date ? `/api/define/days/${encodeURIComponent(date)}` : '/api/define/today',
  );
}

/**
 * A move is refused when the game has gone on elsewhere: on another device, or in a request whose
 * reply was lost.
 * @param {Api.DefineGame} game
 * @param {unknown} error Thrown again if it has any other cause.
 */
export function reloadIfStale(game, error) {
  if (failedWith(error, 'game_over', 'wrong_attempt', 'no_attempts_left')) {
    return loadGame(game.date);
  }
  throw error;
}
