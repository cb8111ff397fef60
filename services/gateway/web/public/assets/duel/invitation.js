// What a duel's link, or an offer of a rematch, says before it is accepted.

import { call } from '../core/api.js';
import { languageName, messages } from '../core/language.js';
import { opponentName } from './labels.js';
import { enterDuel } from './requests.js';

/** @import { Invitation, InvitationKind } from '../ui/invitation.js' */

/** @type {InvitationKind} */
export const DUEL_INVITATIONS = { path: '/duel', load };

/**
 * @param {string} inviteCode
 * @returns {Promise<Invitation>}
 */
async function load(inviteCode) {
  /** @type {Api.DuelInvitation} */
  const reply = await call('GET', `/api/duels/invitations/${encodeURIComponent(inviteCode)}`);
  const facts = factsOf(reply.hostName || messages.duel.friend, reply);
  if (!reply.duelId) {
    const join = () => enterDuel('/api/duels/join', { inviteCode });
    return {
      title: messages.duel.invited,
      facts,
      note: messages.duel.invitedIntro,
      answers: [{ label: messages.invitation.accept, run: join }],
      link: { label: messages.duel.newDuel, href: '/duel' },
    };
  }
  /** @type {Api.Duel} */
  const duel = await call('GET', `/api/duels/${reply.duelId}`);
  const isWaiting = duel.status === 'waiting';
  return {
    title: isWaiting ? messages.duel.ownInvitation : messages.duel.alreadySeated,
    facts,
    note: isWaiting ? messages.duel.waitingIntro : messages.duel.alreadySeatedIntro,
    answers: [],
    link: { label: messages.duel.open, href: `/duel?id=${duel.duelId}` },
  };
}

/**
 * @param {Api.Duel} duel A rematch that waits for this player, or the duel that it follows.
 * @param {Record<'accept' | 'decline', () => Promise<unknown>>} answers
 * @returns {Invitation}
 */
export function rematchInvitation(duel, { accept, decline }) {
  return {
    title: messages.duel.rematchOffered,
    facts: factsOf(opponentName(duel), duel),
    note: messages.duel.invitedIntro,
    answers: [
      { label: messages.duel.acceptRematch, run: accept },
      { label: messages.duel.decline, run: decline },
    ],
  };
}

/**
 * @param {string} host
 * @param {{ language: string, turnSeconds?: number }} duel
 * @returns {Invitation['facts']}
 */
function factsOf(host, { language, turnSeconds = 0 }) {
  /** @type {Record<number, string | undefined>} */
  const turnTimes = messages.duel.turnTimes;
  return [
    [messages.invitation.from, host],
    [messages.common.wordLanguage, languageName(language)],
    [messages.duel.turnTime, turnTimes[turnSeconds] ?? messages.duel.seconds(turnSeconds)],
  ];
}
