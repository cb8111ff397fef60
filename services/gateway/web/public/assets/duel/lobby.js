// Before a duel: start one, join one, or go back to one.

import { h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { callAsPlayer, info } from '../core/session.js';
import { wordLanguage, wordLanguageOptions } from '../core/word-language.js';
import { Notice } from '../ui/failure.js';
import { TextForm } from '../ui/text-form.js';
import { button, card, choice } from '../ui/widgets.js';
import { enterDuel } from './requests.js';
import { describeStatus, opponentName } from './labels.js';

/** @param {string} inviteCode */
const join = (inviteCode) => enterDuel('/api/duels/join', { inviteCode });

export async function lobby() {
  /** @type {Api.DuelList} */
  const { duels } = info.player ? await callAsPlayer('GET', '/api/duels') : { duels: [] };
  let language = wordLanguage();
  let level = 'normal';
  let seconds = '90';
  const aiNotice = new Notice();
  const friendNotice = new Notice();
  const start = () => aiNotice.attempt(() => enterDuel('/api/duels', { language, level }));
  const invite = () =>
    friendNotice.attempt(() => enterDuel('/api/duels', { language, turnSeconds: Number(seconds) }));
  const languages = choice(
    messages.common.wordLanguage,
    wordLanguageOptions(),
    language,
    (code) => (language = code),
  );
  const ai = card(
    messages.duel.againstAi,
    h('p', { class: 'muted' }, messages.duel.aiIntro),
    choice(
      messages.duel.level,
      Object.entries(messages.duel.levels),
      level,
      (chosen) => (level = chosen),
    ),
    button(messages.duel.start, start, 'primary'),
    aiNotice.element,
  );
  const friend = card(
    messages.duel.againstFriend,
    h('p', { class: 'muted' }, messages.duel.friendIntro),
    choice(
      messages.duel.turnTime,
      Object.entries(messages.duel.turnTimes),
      seconds,
      (chosen) => (seconds = chosen),
    ),
    button(messages.duel.invite, invite, 'primary'),
    friendNotice.element,
  );
  const joinForm = new TextForm({
    label: messages.duel.code,
    action: messages.duel.join,
    onSubmit: join,
  });
  const shown = duels.filter((duel) => duel.status !== 'cancelled');
  return h(
    'div',
    { class: 'stack' },
    info.languages.length > 1 &&
      h(
        'div',
        { class: 'spread word-language' },
        h('span', { class: 'eyebrow' }, messages.common.wordLanguage),
        languages,
      ),
    h('div', { class: 'pair lobby' }, ai, friend),
    h(
      'div',
      { class: 'pair' },
      card(messages.duel.haveCode, joinForm.element),
      shown.length > 0 &&
        card(messages.duel.recent, h('ul', { class: 'rows' }, shown.map(duelLink))),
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
    h('span', { class: 'chip', 'data-state': state }, describeStatus(duel)),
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
    h('h2', {}, messages.duel.invited),
    h('p', { class: 'muted' }, messages.duel.invitedIntro),
    h(
      'div',
      { class: 'actions' },
      button(messages.duel.accept, () => notice.attempt(() => join(code)), 'primary'),
      h('a', { class: 'button', href: '/duel' }, messages.duel.newDuel),
    ),
    notice.element,
  );
}
