// Duels: the lobby, an invitation, or one duel.

import { h } from '../core/dom.js';
import { rewriteAddress } from '../core/router.js';
import { callAsPlayer } from '../core/session.js';
import { exampleFigure } from '../snake/pieces.js';
import { text as snake } from '../snake/text.js';
import { gameHeader } from '../ui/game-header.js';
import { invitation, lobby } from './lobby.js';
import { match } from './match.js';
import { text } from './text.js';

/** @param {PageContext} visit */
export async function render(visit) {
  const content = await contentOf(visit);
  const rules = [...snake.rules, text.goal];
  return h(
    'div',
    { class: 'page' },
    gameHeader(visit, { game: 'duel', subtitle: text.subtitle, rules, figure: exampleFigure }),
    content,
  );
}

/** @param {PageContext} visit */
async function contentOf({ params, signal }) {
  const [id, level, code] = [params.get('id'), params.get('ai'), params.get('join')];
  if (id) return match(await callAsPlayer('GET', `/api/duels/${encodeURIComponent(id)}`), signal);
  if (code) return invitation(code);
  if (!level) return lobby();
  /** @type {Api.Duel} */
  const duel = await callAsPlayer('POST', '/api/duels', { level, language: params.get('language') ?? undefined });
  // A reload must resume this duel, not start another.
  if (!signal.aborted) rewriteAddress(`/duel?id=${duel.duelId}`);
  return match(duel, signal);
}
