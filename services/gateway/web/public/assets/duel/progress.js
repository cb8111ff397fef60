import { call } from '../core/api.js';
import { messages } from '../core/language.js';
import { info } from '../core/session.js';

/** @import { Progress, Status } from '../games.js' */

/** @type {Progress} */
export const progress = { loadStatus };

/** @returns {Promise<Status>} */
async function loadStatus() {
  /** @type {Api.DuelList | null | undefined} */
  const list = info.player && (await call('GET', '/api/duels'));
  const waiting = list?.duels.filter((duel) => duel.myTurn).length;
  return waiting
    ? { label: messages.home.yourTurn(waiting), action: messages.home.resume }
    : { action: messages.home.play };
}
