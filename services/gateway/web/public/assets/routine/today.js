// Where the player stands in today's games. Looking makes no player.

import { call } from '../core/api.js';
import { messages } from '../core/language.js';
import { info, publicLink } from '../core/session.js';
import { site } from '../core/site.js';
import { wordLanguage } from '../core/word-language.js';
import { languageOfGame } from '../games.js';
import { shareButton } from '../ui/share.js';
import { gamesWithProgress } from './games.js';

/** @import { Game, Progress, Status, Tile } from '../games.js' */

/** @typedef {{ stats: Api.Stats | undefined, statuses: Record<string, Status> }} Standing */

/**
 * One service that is down must not hide the other games; its own page says what is wrong.
 * @param {(Game & Progress)[]} games
 * @returns {Promise<Standing>}
 */
export async function loadStanding(games) {
  const unknown = { action: messages.home.play };
  const [stats, statuses] = await Promise.all([
    info.player ? call('GET', '/api/players/me/stats').catch(() => undefined) : undefined,
    Promise.all(
      games.map(async ({ id, loadStatus }) => [id, await loadStatus().catch(() => unknown)]),
    ),
  ]);
  return { stats, statuses: Object.fromEntries(statuses) };
}

/**
 * @param {Game & Progress} game
 * @param {Standing} standing
 * @returns {Tile}
 */
export function tileOf(game, { stats, statuses }) {
  const { id, emoji, homeChip } = game;
  const { name, description } = messages[id];
  const status = statuses[id];
  const href = status.href ?? `/${id}`;
  const chip = stats && homeChip?.(stats);
  return { id, href, name, description, status, chip, emoji, language: languageOfGame(game) };
}

/**
 * The daily games: those in the player's language, which make up the routine, and the others.
 * @param {Standing} standing
 */
export function dailyTiles(standing) {
  const all = gamesWithProgress().flatMap((game) =>
    game.kind === 'daily' ? tileOf(game, standing) : (game.dailyTile?.(standing.stats) ?? []),
  );
  const own = all.filter(({ language = wordLanguage() }) => language === wordLanguage());
  const routine = own.length > 0 ? own : all;
  return { routine, others: all.filter((tile) => !routine.includes(tile)) };
}

export async function loadRoutine() {
  const games = gamesWithProgress().filter(({ kind }) => kind === 'daily');
  return dailyTiles(await loadStanding(games)).routine;
}

/** @param {Tile[]} routine */
export function shareDayButton(routine, style = 'primary') {
  const done = routine.filter(({ status }) => status.isDone);
  const lines = [
    messages.home.dayShare(site.name, info.dayNumber, done.length, routine.length),
    ...done.map(({ emoji, name, status }) => `${emoji} ${name}: ${status.label}`),
    publicLink('/'),
  ];
  return shareButton(lines.join('\n'), messages.home.shareDay, style);
}
