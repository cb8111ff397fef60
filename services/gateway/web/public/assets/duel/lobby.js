// Before a duel: start one, join one, or go back to one.

import { h } from '../core/dom.js';
import { callAsPlayer, info } from '../core/session.js';
import { wordLanguage, wordLanguageOptions } from '../core/word-language.js';
import { Notice } from '../ui/failure.js';
import { TextForm } from '../ui/text-form.js';
import { text as common } from '../ui/text.js';
import { button, card, choice } from '../ui/widgets.js';
import { enterDuel } from './requests.js';
import { opponentName, tellStatus, text } from './text.js';

/** @param {string} inviteCode */
const join = (inviteCode) => enterDuel('/api/duels/join', { inviteCode });

export async function lobby() {
  /** @type {Api.DuelList} */
  const { duels } = info.player ? await callAsPlayer('GET', '/api/duels') : { duels: [] };
  let [language, level, seconds] = [wordLanguage(), 'normal', '90'];
  const [aiNotice, friendNotice] = [new Notice(), new Notice()];
  const start = () => aiNotice.attempt(() => enterDuel('/api/duels', { language, level }));
  const invite = () => friendNotice.attempt(() => enterDuel('/api/duels', { language, turnSeconds: Number(seconds) }));
  const languages = choice(common.wordLanguage, wordLanguageOptions(), language, (code) => (language = code));
  const ai = card(
    text.againstAi,
    h('p', { class: 'muted' }, text.aiIntro),
    choice(text.level, Object.entries(text.levels), level, (chosen) => (level = chosen)),
    button(text.start, start, 'primary'),
    aiNotice.element,
  );
  const friend = card(
    text.againstFriend,
    h('p', { class: 'muted' }, text.friendIntro),
    choice(text.turnTime, Object.entries(text.turnTimes), seconds, (chosen) => (seconds = chosen)),
    button(text.invite, invite, 'primary'),
    friendNotice.element,
  );
  const joiner = new TextForm({ label: text.code, action: text.join, onSubmit: join });
  const shown = duels.filter((duel) => duel.status !== 'cancelled');
  return h(
    'div',
    { class: 'stack' },
    info.languages.length > 1 &&
      h('div', { class: 'spread word-language' }, h('span', { class: 'eyebrow' }, common.wordLanguage), languages),
    h('div', { class: 'pair lobby' }, ai, friend),
    h(
      'div',
      { class: 'pair' },
      card(text.haveCode, joiner.element),
      shown.length > 0 && card(text.recent, h('ul', { class: 'rows' }, shown.map(duelLink))),
    ),
  );
}

/** @param {Api.Duel} duel */
function duelLink(duel) {
  const state = duel.myTurn ? 'open' : duel.status === 'won' && 'correct';
  return h(
    'li',
    {},
    h('a', { class: 'grow', href: `/duel?id=${duel.duelId}` }, h('bdi', {}, opponentName(duel))),
    h('span', { class: 'number' }, `${duel.me.score} – ${duel.opponent.score}`),
    h('span', { class: 'chip', 'data-state': state }, tellStatus(duel)),
  );
}

/**
 * Joining waits for a press, so that the rules can be read before the clock runs.
 * @param {string} code
 */
export function invitation(code) {
  const notice = new Notice();
  return h(
    'section',
    { class: 'card centred solo' },
    h('h2', {}, text.invited),
    h('p', { class: 'muted' }, text.invitedIntro),
    h(
      'div',
      { class: 'actions' },
      button(text.accept, () => notice.attempt(() => join(code)), 'primary'),
      h('a', { class: 'button', href: '/duel' }, text.newDuel),
    ),
    notice.element,
  );
}
