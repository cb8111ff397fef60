import { callAsPlayer, info } from '../core/session.js';

export async function loadLeagues() {
  /** @type {Api.LeagueList} */
  const reply = info.player ? await callAsPlayer('GET', '/api/leagues') : { leagues: [] };
  return reply.leagues;
}
