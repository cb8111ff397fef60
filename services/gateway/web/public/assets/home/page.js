// The day as one routine, then the week, then what can be played at any time.

import { h } from '../core/dom.js';
import { embed } from '../core/embed.js';
import { formatDate, messages } from '../core/language.js';
import { refreshWhenChanged } from '../core/router.js';
import { info } from '../core/session.js';
import { initData } from '../core/telegram.js';
import { weekCards } from '../leaderboards/week.js';
import { gamesWithProgress } from '../routine/games.js';
import { dailyTiles, loadStanding, shareDayButton, tileOf } from '../routine/today.js';
import { countdown } from '../ui/countdown.js';
import { banner } from '../ui/widgets.js';
import { gameGroup, progressBar } from './tiles.js';

/** @import { Game, Progress, Tile } from '../games.js' */

/** @param {PageContext} context */
export async function render({ signal }) {
  const games = gamesWithProgress();
  const state = await loadState(games);
  const { standing, reminders } = state;
  const deadlines = reminders.flatMap(({ until }) => until ?? []);
  refreshWhenChanged(signal, state, () => loadState(games), [info.nextAt, ...deadlines]);
  const { routine, others } = dailyTiles(standing);
  const anyTime = games
    .filter(({ kind }) => kind !== 'daily')
    .map((game) => tileOf(game, standing));
  const next = routine.find(({ status }) => !status.isDone);
  const { home } = messages;
  return h(
    'div',
    { class: 'page home' },
    hero(routine),
    reminders.map(({ text, action, href }) => banner(text, action, href)),
    routine.length > 0 &&
      h(
        'div',
        { class: 'with-sidebar' },
        gameGroup(home.routine, 'routine', routine, next),
        weekCards(signal),
      ),
    gameGroup(home.anyTime, 'any-time', anyTime),
    gameGroup(home.daily, 'any-time', others),
    footer(),
  );
}

/** @param {Tile[]} routine */
function hero(routine) {
  const { home, common } = messages;
  const done = routine.filter(({ status }) => status.isDone).length;
  const summary = done === routine.length ? home.allDone : home.progress(done, routine.length);
  return h(
    'div',
    { class: 'hero' },
    h(
      'div',
      {},
      h(
        'p',
        { class: 'eyebrow' },
        `#${info.dayNumber} · ${formatDate(info.today, { dateStyle: 'full' })}`,
      ),
      h('h1', {}, home.title),
    ),
    h(
      'div',
      { class: 'day-progress' },
      routine.length > 1 && progressBar(routine),
      h(
        'div',
        { class: 'spread' },
        h(
          'div',
          {},
          routine.length > 1 && h('b', {}, summary),
          h('p', { class: 'next-puzzle' }, common.nextPuzzles, ' ', countdown(info.nextAt)),
        ),
        done > 0 && shareDayButton(routine, done === routine.length ? 'small primary' : 'small'),
      ),
    ),
  );
}

function footer() {
  /** @type {(href: string, label: string) => HTMLElement} */
  const link = (href, label) => h('a', { class: 'button quiet', href }, label);
  const offersTelegram = info.telegramBot && !initData && !embed;
  return h(
    'p',
    { class: 'actions' },
    link('/leaderboards', messages.common.leaderboards),
    link('/profile', messages.common.profile),
    offersTelegram && link(`https://t.me/${info.telegramBot}`, messages.home.telegram),
  );
}

/** @param {(Game & Progress)[]} games */
async function loadState(games) {
  const [standing, reminders] = await Promise.all([
    loadStanding(games),
    Promise.all(games.map((game) => game.loadReminders?.().catch(() => []) ?? [])),
  ]);
  return { today: info.today, standing, reminders: reminders.flat() };
}
