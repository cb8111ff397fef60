// Duels: the lobby, an invitation, or one duel.

import { h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { rewriteAddress } from '../core/router.js';
import { callAsPlayer, create } from '../core/session.js';
import { wordLanguage } from '../core/word-language.js';
import { snakeRules } from '../snake/rules.js';
import { gameHeader } from '../ui/game-header.js';
import { openInvitation } from '../ui/invitation.js';
import { DUEL_INVITATIONS } from './invitation.js';
import { lobby } from './lobby.js';
import { match } from './match.js';

/** @param {URLSearchParams} params */
export const firstRequests = (params) => (String(params) ? [] : ['/api/duels']);

/** @param {PageContext} context */
export async function render(context) {
  const duel = await loadDuel(context);
  const content = duel ? match(duel, context) : await beforeDuel(context);
  const header = gameHeader(context, {
    game: 'duel',
    subtitle: messages.duel.subtitle,
    ...snakeRules(duel?.language ?? wordLanguage(), messages.duel.goal, duel?.board),
  });
  return h('div', { class: 'page' }, header, content);
}

/** @param {PageContext} context */
function beforeDuel({ params, signal }) {
  const code = params.get('join');
  return code ? openInvitation(DUEL_INVITATIONS, code, signal) : lobby(signal);
}

/**
 * The duel that the address names, or asks to start.
 * @param {PageContext} context
 * @returns {Promise<Api.Duel | undefined>}
 */
async function loadDuel({ params, signal }) {
  const id = params.get('id');
  const level = params.get('ai');
  if (id) return callAsPlayer('GET', `/api/duels/${encodeURIComponent(id)}`);
  if (!level) return undefined;
  /** @type {Api.Duel} */
  const duel = await create('/api/duels', {
    level,
    language: params.get('language') ?? undefined,
  });
  // A reload must resume this duel, not start another.
  if (!signal.aborted) rewriteAddress(`/duel?id=${duel.duelId}`);
  return duel;
}
