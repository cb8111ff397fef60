import { call } from '../core/api.js';
import { messages } from '../core/language.js';
import { info } from '../core/session.js';
import { awaitsAnswer, opponentName } from './labels.js';

/** @import { Progress, Status } from '../games.js' */

/** @type {Progress} */
export const progress = { loadStatus };

/** @returns {Promise<Status>} */
async function loadStatus() {
  /** @type {Api.DuelList | null | undefined} */
  const list = info.player && (await call('GET', '/api/duels'));
  const duels = list?.duels ?? [];
  const turns = duels.filter((duel) => duel.myTurn).length;
  const offer = duels.find(awaitsAnswer);
  const news = [
    turns > 0 && messages.home.yourTurn(turns),
    offer && messages.home.rematchFrom(opponentName(offer)),
  ].filter(Boolean);
  return news.length > 0
    ? { label: news.join(' · '), action: messages.home.resume }
    : { action: messages.home.play };
}
