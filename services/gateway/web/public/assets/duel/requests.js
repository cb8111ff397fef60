import { navigate } from '../core/router.js';
import { callAsPlayer } from '../core/session.js';

/**
 * Makes a request that answers with a duel, and goes to that duel.
 * @param {string} path
 * @param {object} [body]
 */
export async function enterDuel(path, body) {
  /** @type {Api.Duel} */
  const duel = await callAsPlayer('POST', path, body);
  await navigate(`/duel?id=${duel.duelId}`);
}
