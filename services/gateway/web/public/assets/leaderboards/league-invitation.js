// What a league's link says before it is accepted.

import { call, withQuery } from '../core/api.js';
import { messages } from '../core/language.js';
import { navigate } from '../core/router.js';
import { callAsPlayer } from '../core/session.js';
import { selectionOf } from './selection.js';

/** @import { Invitation, InvitationKind } from '../ui/invitation.js' */

/** @type {InvitationKind} */
export const LEAGUE_INVITATIONS = { path: '/leaderboards', load };

/**
 * @param {string} code
 * @returns {Promise<Invitation>}
 */
async function load(code) {
  /** @type {Api.LeagueInvitation} */
  const league = await call('GET', `/api/leagues/invitations/${encodeURIComponent(code)}`);
  const { leagueId, leaderboardId, isFull } = league;
  const { invited, invitedIntro, alreadyMember, full, openLeague } = messages.leaderboards;
  const invitation = { title: invited, facts: factsOf(league), answers: [] };
  if (leagueId) {
    const link = { label: openLeague, href: boardAddress(leagueId, leaderboardId) };
    return { ...invitation, note: alreadyMember, link };
  }
  const link = { label: messages.common.leaderboards, href: '/leaderboards' };
  if (isFull) return { ...invitation, note: full, link };

  async function join() {
    /** @type {Api.League} */
    const joined = await callAsPlayer('POST', '/api/leagues/join', { code });
    await navigate(boardAddress(joined.leagueId, leaderboardId));
  }

  const answers = [{ label: messages.invitation.accept, run: join }];
  return { ...invitation, note: invitedIntro, answers, link };
}

/** @param {Api.LeagueInvitation} league */
function factsOf({ name, hostName, members }) {
  /** @type {Invitation['facts']} */
  const facts = [[messages.leaderboards.league, name]];
  if (hostName) facts.push([messages.leaderboards.founder, hostName]);
  facts.push([messages.leaderboards.memberList, String(members)]);
  return facts;
}

/**
 * @param {string} league
 * @param {string | undefined} leaderboardId The board on which most of its members are.
 */
function boardAddress(league, leaderboardId) {
  return withQuery('/leaderboards', { ...(leaderboardId && selectionOf(leaderboardId)), league });
}
