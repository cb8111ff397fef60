// What the rooms of every game have around them.

import { h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { publicLink } from '../core/session.js';
import { linkField, shareButton } from '../ui/share.js';
import { card } from '../ui/widgets.js';
import { lastRoom, roomAddress } from './requests.js';

/**
 * @param {string} game
 * @param {string} code
 */
export function inviteButton(game, code) {
  return shareButton(publicLink(roomAddress(game, code)), messages.room.invite, 'small');
}

/**
 * @param {string} game
 * @param {string} code
 */
export function invitationCard(game, code, intro = messages.room.invitationIntro) {
  return card(
    messages.room.invitation,
    h('p', { class: 'muted' }, intro),
    linkField(publicLink(roomAddress(game, code))),
  );
}

/** @param {string} game */
export function lastRoomLink(game, label = messages.room.lastRoom) {
  const code = lastRoom(game);
  return code && h('a', { class: 'button', href: roomAddress(game, code) }, label);
}

/** @param {string} game */
export function deadRoomCard(game) {
  return h(
    'section',
    { class: 'card centred' },
    h('h2', {}, messages.room.dead),
    h('p', { class: 'muted' }, messages.room.deadIntro),
    h('a', { class: 'button primary', href: roomAddress(game) }, messages.room.newRoom),
  );
}
