// Nối từ: the lobby, the room that a link names, or the news that it is gone.

import { h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { deadRoomCard, inviteButton } from '../rooms/panels.js';
import { fetchRoom } from '../rooms/requests.js';
import { gameHeader } from '../ui/game-header.js';
import { exampleChain } from './links.js';
import { liveChain } from './live.js';
import { lobby } from './lobby.js';
import { GAME } from './rules.js';

/** @param {PageContext} context */
export async function render(context) {
  const { params, signal } = context;
  const words = messages.noitu;
  const code = params.get('code');
  /** @type {Api.Chain | undefined} */
  const chain = code ? await fetchRoom(GAME, code) : undefined;

  /**
   * @param {string} subtitle
   * @param {Node} [tools]
   */
  const header = (subtitle, tools) =>
    gameHeader(context, { game: GAME, rules: words.rules, figure: exampleChain, subtitle, tools });

  if (!code) return h('div', { class: 'page' }, header(words.subtitle), lobby(signal));
  if (!chain) return h('div', { class: 'page narrow' }, header(words.subtitle), deadRoomCard(GAME));
  const { level } = chain;
  return h(
    'div',
    { class: level ? 'page narrow' : 'page' },
    level
      ? header(`${words.againstComputer} · ${words.levels[level]}`)
      : header(words.withFriends, inviteButton(GAME, code)),
    liveChain(code, chain, signal),
  );
}
