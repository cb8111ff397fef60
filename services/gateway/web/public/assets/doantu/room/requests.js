import { fetchRoom } from '../../rooms/requests.js';
import { stateOf } from '../round-view.js';

/**
 * @param {string} game
 * @param {string} code
 */
export async function loadRoom(game, code) {
  /** @type {(Api.Room & { ending?: Api.Ending }) | undefined} */
  const room = await fetchRoom(game, code);
  return room && stateOf(room);
}
