import { navigate } from '../core/router.js';
import { callAsPlayer, create } from '../core/session.js';

/**
 * Makes a request that answers with a duel, and goes to that duel.
 * @param {string} path
 * @param {object} [body]
 */
export const enterDuel = async (path, body) => open(await callAsPlayer('POST', path, body));

/** @param {{ language: string, level?: string, turnSeconds?: number }} wish */
export const startDuel = async (wish) => open(await create('/api/duels', wish));

/**
 * Withdraws or declines. A duel that has begun in the meantime is left as it is.
 * @param {string | undefined} duelId
 * @returns {Promise<Api.Duel>}
 */
export const callOff = (duelId) =>
  callAsPlayer('POST', `/api/duels/${duelId}/resign`, { onlyIfWaiting: true });

/** @param {Api.Duel} duel */
const open = ({ duelId }) => navigate(`/duel?id=${duelId}`);
