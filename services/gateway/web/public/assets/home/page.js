// Today's games. Looking at this page makes no player.

import { call } from '../core/api.js';
import { h, unspoken } from '../core/dom.js';
import { formatDate } from '../core/language.js';
import { refresh } from '../core/router.js';
import { info } from '../core/session.js';
import { initData } from '../core/telegram.js';
import { unsentReminders } from '../challenge/reminders.js';
import { countdown } from '../ui/countdown.js';
import { picture } from '../ui/icons.js';
import { text as common } from '../ui/text.js';
import { challengeState, defineState, duelState, roundState, todaysChallengeId } from './states.js';
import { text } from './text.js';

/** @import { State } from './states.js' */

export async function render() {
  /** @type {Promise<Api.Stats> | null | undefined} */
  const statsRequest = info.player && call('GET', '/api/players/me/stats');
  // One service that is down must not hide the other games; its own page says what is wrong.
  const states = [defineState(), challengeState(), duelState(), roundState('doantu'), roundState('semantle')];
  const [stats, define, challenge, duel, doantu, semantle] = await Promise.all([
    statsRequest?.catch(() => undefined),
    ...states.map((state) => state.catch(() => ({ action: text.play }))),
  ]);
  const streak = (days = 0) =>
    days > 0 && h('span', { class: 'chip', 'data-state': 'bonus' }, unspoken('🔥'), text.streak(days));
  const solved = (rounds = 0) => rounds > 0 && h('span', { class: 'chip' }, text.solved(rounds));
  return h(
    'div',
    { class: 'page home' },
    h(
      'div',
      { class: 'hero' },
      h('p', { class: 'eyebrow' }, formatDate(info.today, { dateStyle: 'full' })),
      h('h1', {}, text.title),
      h('p', { class: 'next-puzzle' }, common.nextPuzzles, ' ', countdown(info.nextAt, refresh)),
    ),
    unsentReminders(todaysChallengeId()),
    shelf(text.daily, 'daily', [
      tile('define', define, streak(stats?.record.defineStreak.current)),
      tile('challenge', challenge, streak(stats?.record.challengeStreak.current)),
    ]),
    shelf(text.anyTime, 'any-time', [
      tile('doantu', doantu, solved(stats?.doantu.solved)),
      tile('semantle', semantle, solved(stats?.semantle.solved)),
      tile('duel', duel, false),
    ]),
    h(
      'p',
      { class: 'actions' },
      h('a', { class: 'button quiet', href: '/leaderboards' }, common.leaderboards),
      h('a', { class: 'button quiet', href: '/profile' }, common.profile),
      info.telegramBot &&
        !initData &&
        h('a', { class: 'button quiet', href: `https://t.me/${info.telegramBot}` }, text.telegram),
    ),
  );
}

/**
 * @param {string} title
 * @param {string} style
 * @param {HTMLElement[]} tiles
 */
function shelf(title, style, tiles) {
  return h(
    'section',
    { class: `shelf ${style}` },
    h('h2', { class: 'eyebrow' }, title),
    h('div', { class: 'tiles' }, tiles),
  );
}

/**
 * @param {keyof typeof common.games} game
 * @param {State} state
 * @param {HTMLElement | false} record
 */
function tile(game, { label, action, isDone }, record) {
  return h(
    'a',
    { class: 'tile', href: `/${game}`, 'data-page': game },
    picture(`art/${game}.svg`),
    h('div', { class: 'about' }, h('h3', {}, common.games[game]), h('p', { class: 'muted' }, text.blurbs[game])),
    h('p', { class: 'state' }, label && h('span', { class: 'chip' }, label), ' ', record),
    h('span', { class: isDone ? 'button small' : 'button small primary' }, action),
  );
}
