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
