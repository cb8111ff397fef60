// Today's games. Looking at this page makes no player.

import { call } from '../core/api.js';
import { h } from '../core/dom.js';
import { embed } from '../core/embed.js';
import { formatDate, language, messages } from '../core/language.js';
import { refreshWhenChanged } from '../core/router.js';
import { info } from '../core/session.js';
import { initData } from '../core/telegram.js';
import { importProgress, setAccent } from '../games.js';
import { countdown } from '../ui/countdown.js';
import { picture } from '../ui/icons.js';
import { banner } from '../ui/widgets.js';

/** @import { Game, Progress, Status, Tile } from '../games.js' */

export const preload = importProgress;

/** @param {PageContext} context */
export async function render({ signal }) {
  const games = await importProgress();
  const state = await loadState(games);
  const { stats, statuses, reminders } = state;
  const deadlines = reminders.flatMap(({ until }) => until ?? []);
  refreshWhenChanged(signal, state, () => loadState(games), [info.nextAt, ...deadlines]);
  /** @param {Game['kind']} kind */
  const tilesOf = (kind) =>
    games.flatMap((game, index) =>
      game.kind === kind ? tileOf(game, statuses[index], stats) : [],
    );
  const isInOwnLanguage = (/** @type {Tile} */ tile) => Number(tile.language === language);
  const leadTiles = games
    .flatMap((game) => game.leadTile?.(stats) ?? [])
    .sort((first, second) => isInOwnLanguage(second) - isInOwnLanguage(first));
  return h(
    'div',
    { class: 'page home' },
    h(
      'div',
      { class: 'hero' },
      h('p', { class: 'eyebrow' }, formatDate(info.today, { dateStyle: 'full' })),
      h('h1', {}, messages.home.title),
      h('p', { class: 'next-puzzle' }, messages.common.nextPuzzles, ' ', countdown(info.nextAt)),
    ),
    reminders.map(({ text, action, href }) => banner(text, action, href)),
    gameGroup(messages.home.dailyWord, 'daily lead', leadTiles),
    gameGroup(messages.home.daily, 'daily', tilesOf('daily')),
    gameGroup(messages.home.anyTime, 'any-time', [...tilesOf('solo'), ...tilesOf('versus')]),
    h(
      'p',
      { class: 'actions' },
      h('a', { class: 'button quiet', href: '/leaderboards' }, messages.common.leaderboards),
      h('a', { class: 'button quiet', href: '/profile' }, messages.common.profile),
      info.telegramBot &&
        !initData &&
        !embed &&
        h(
          'a',
          { class: 'button quiet', href: `https://t.me/${info.telegramBot}` },
          messages.home.telegram,
        ),
    ),
  );
}

/**
 * @param {string} title
 * @param {string} style
 * @param {Tile[]} tiles
 */
function gameGroup(title, style, tiles) {
  if (tiles.length === 0) return undefined;
  return h(
    'section',
    { class: `game-group ${style}` },
    h('h2', { class: 'eyebrow' }, title),
    h('div', { class: 'tiles' }, tiles.map(tileLink)),
  );
}

/**
 * @param {Game & Progress} game
 * @param {Status} status
 * @param {Api.Stats | undefined} stats
 * @returns {Tile}
 */
function tileOf({ id, homeChip }, status, stats) {
  const { name, description } = messages[id];
  return { id, href: `/${id}`, name, description, status, chip: stats && homeChip?.(stats) };
}

/** @param {Tile} tile */
function tileLink({ id, href, name, description, status, chip }) {
  const { label, action, isDone } = status;
  const element = h(
    'a',
    { class: 'tile', href },
    picture(`${id}/icon.svg`),
    h('div', { class: 'about' }, h('h3', {}, name), h('p', { class: 'muted' }, description)),
    h('p', { class: 'state' }, label && h('span', { class: 'chip' }, label), ' ', chip),
    h('span', { class: isDone ? 'button small' : 'button small primary' }, action),
  );
  setAccent(element, id);
  return element;
}

/**
 * One service that is down must not hide the other games; its own page says what is wrong.
 * @param {Progress[]} games
 */
async function loadState(games) {
  const [stats, statuses, reminders] = await Promise.all([
    loadStats().catch(() => undefined),
    Promise.all(
      games.map((game) => game.loadStatus().catch(() => ({ action: messages.home.play }))),
    ),
    Promise.all(games.map((game) => game.loadReminders?.().catch(() => []) ?? [])),
  ]);
  return { today: info.today, stats, statuses, reminders: reminders.flat() };
}

/** @returns {Promise<Api.Stats | undefined>} */
async function loadStats() {
  return info.player ? call('GET', '/api/players/me/stats') : undefined;
}
