// Before a duel: start one, join one, or go back to one.

import { h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { refreshWhenChanged } from '../core/router.js';
import { callAsPlayer, info } from '../core/session.js';
import { wordLanguage, wordLanguageOptions } from '../core/word-language.js';
import { invitationForm } from '../ui/invitation.js';
import { Notice } from '../ui/notice.js';
import { button, card, choice } from '../ui/widgets.js';
import { DUEL_INVITATIONS } from './invitation.js';
import { awaitsAnswer, describeStatus, opponentName } from './labels.js';
import { startDuel } from './requests.js';

async function loadDuels() {
  /** @type {Api.DuelList} */
  const { duels } = info.player ? await callAsPlayer('GET', '/api/duels') : { duels: [] };
  return duels
    .filter((duel) => duel.status !== 'cancelled')
    .sort((first, second) => Number(needsPlayer(second)) - Number(needsPlayer(first)));
}

/** @param {Api.Duel} duel */
const needsPlayer = (duel) => duel.myTurn || awaitsAnswer(duel);

/** @param {AbortSignal} signal */
export async function lobby(signal) {
  const duels = await loadDuels();
  refreshWhenChanged(signal, duels, loadDuels);
  let language = wordLanguage();
  let level = 'normal';
  let seconds = '90';
  const aiNotice = new Notice();
  const friendNotice = new Notice();
  const start = () => aiNotice.attempt(() => startDuel({ language, level }));
  const invite = () =>
    friendNotice.attempt(() => startDuel({ language, turnSeconds: Number(seconds) }));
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
  const recent =
    duels.length > 0 && card(messages.duel.recent, h('ul', { class: 'rows' }, duels.map(duelLink)));
  // On a phone the list is far down, where a duel that waits for the player would be missed.
  const isUrgent = duels.some(needsPlayer);
  return h(
    'div',
    { class: 'stack' },
    isUrgent && recent,
    wordLanguageOptions().length > 1 &&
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
      card(messages.duel.haveCode, invitationForm(DUEL_INVITATIONS)),
      !isUrgent && recent,
    ),
  );
}

/** @param {Api.Duel} duel */
function duelLink(duel) {
  const state = needsPlayer(duel) ? 'open' : duel.status === 'won' && 'correct';
  return h(
    'li',
    {},
    h('a', { class: 'grow', href: `/duel?id=${duel.duelId}` }, h('bdi', {}, opponentName(duel))),
    h('span', { class: 'number' }, `${duel.me.score} – ${duel.opponent.score}`),
    h('span', { class: 'chip', 'data-state': state }, describeStatus(duel)),
  );
}
