// Duels: the lobby, an invitation, or one duel.

import { h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { rewriteAddress } from '../core/router.js';
import { callAsPlayer } from '../core/session.js';
import { exampleFigure } from '../snake/widgets.js';
import { gameHeader } from '../ui/game-header.js';
import { invitation, lobby } from './lobby.js';
import { match } from './match.js';

/** @param {PageContext} context */
export async function render(context) {
  const content = await contentOf(context);
  const rules = [...messages.snake.rules, messages.duel.goal];
  return h(
    'div',
    { class: 'page' },
    gameHeader(context, {
      game: 'duel',
      subtitle: messages.duel.subtitle,
      rules,
      figure: exampleFigure,
    }),
    content,
  );
}

/** @param {PageContext} context */
async function contentOf({ params, signal }) {
  const id = params.get('id');
  const level = params.get('ai');
  const code = params.get('join');
  if (id) return match(await callAsPlayer('GET', `/api/duels/${encodeURIComponent(id)}`), signal);
  if (code) return invitation(code);
  if (!level) return lobby();
  /** @type {Api.Duel} */
  const duel = await callAsPlayer('POST', '/api/duels', {
    level,
    language: params.get('language') ?? undefined,
  });
  // A reload must resume this duel, not start another.
  if (!signal.aborted) rewriteAddress(`/duel?id=${duel.duelId}`);
  return match(duel, signal);
}
