// Before a chain: face the computer, or open a room.

import { h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { lastRoomLink } from '../rooms/panels.js';
import { Notice } from '../ui/notice.js';
import { TextForm } from '../ui/text-form.js';
import { button, card, choice } from '../ui/widgets.js';
import { exampleChain } from './links.js';
import { roomOpener } from './requests.js';
import { GAME, LANGUAGE } from './rules.js';

/** @typedef {ReturnType<typeof roomOpener>} Open */

/** @param {AbortSignal} signal */
export function lobby(signal) {
  const open = roomOpener(signal);
  return h(
    'div',
    { class: 'stack' },
    exampleChain(),
    lastRoomLink(GAME, messages.noitu.lastGame),
    h('div', { class: 'pair lobby' }, computerCard(open), friendsCard(open)),
    h('p', { class: 'actions' }, boardLink()),
  );
}

export function boardLink() {
  const href = `/leaderboards?game=${GAME}&period=week`;
  return h('a', { class: 'button quiet', href }, messages.noitu.weeklyBoard);
}

/** @param {Open} open */
function computerCard(open) {
  const words = messages.noitu;
  const notice = new Notice();
  const levels = /** @type {[Api.ChainLevel, string][]} */ (Object.entries(words.levels));
  let [[level]] = levels;
  return card(
    words.againstComputer,
    h('p', { class: 'muted' }, words.computerIntro),
    choice(messages.duel.level, levels, level, (chosen) => (level = chosen)),
    button(words.start, () => notice.attempt(() => open({ level })), 'primary'),
    notice.element,
  );
}

/** @param {Open} open */
function friendsCard(open) {
  const words = messages.noitu;
  const notice = new Notice();
  const wordForm = new TextForm({
    name: 'opening',
    label: words.opening,
    action: messages.room.create,
    attributes: { lang: LANGUAGE },
    onSubmit: (word) => open({ word }),
  });
  return card(
    words.withFriends,
    h('p', { class: 'muted' }, words.friendsIntro),
    button(messages.room.createRandom, () => notice.attempt(() => open({})), 'primary'),
    notice.element,
    h('details', { class: 'own-opening' }, h('summary', {}, words.ownOpening), wordForm.element),
  );
}
