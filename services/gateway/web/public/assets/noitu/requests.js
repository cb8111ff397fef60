import { Failure } from '../core/api.js';
import { navigate } from '../core/router.js';
import { callAsPlayer } from '../core/session.js';
import { createRoom, roomAddress } from '../rooms/requests.js';
import { GAME } from './rules.js';

/**
 * Gives a function that opens a room and goes there.
 * @param {AbortSignal} signal
 */
export function roomOpener(signal) {
  /** @param {{ word?: string, level?: Api.ChainLevel }} wish */
  return async (wish) => {
    const { code } = await createRoom(GAME, wish).catch((error) => {
      // The usual words for this reason speak of a secret word.
      throw error.reason === 'unknown' ? new Failure(400, { error: 'unknown_opening' }) : error;
    });
    if (!signal.aborted) await navigate(roomAddress(GAME, code));
  };
}

/** @param {string} word */
export const proposeWord = (word) => callAsPlayer('POST', '/api/noitu/proposals', { word });
