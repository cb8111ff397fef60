// Rooms: the form that makes one, the room that a link names, or the news that it is gone.

import { h } from '../../core/dom.js';
import { messages } from '../../core/language.js';
import { deadRoomCard } from '../../rooms/panels.js';
import { roundHeader } from '../header.js';
import { DOANTU } from '../variants.js';
import { liveRoom } from './live.js';
import { lobby } from './lobby.js';
import { loadRoom } from './requests.js';

/** @param {PageContext} context */
export const render = (context) => renderRoom(context, DOANTU);

/**
 * @param {PageContext} context
 * @param {import('../variants.js').Variant} variant
 */
export async function renderRoom(context, variant) {
  const { params, signal } = context;
  const code = params.get('code');
  const state = code ? await loadRoom(variant.game, code) : undefined;
  const header = roundHeader(context, variant, { mode: 'room', subtitle: messages.room.subtitle });
  if (state) return h('div', { class: 'page' }, header, liveRoom(variant, state, signal));
  const content = code ? deadRoomCard(variant.game) : lobby(variant, signal);
  return h('div', { class: 'page narrow' }, header, content);
}
