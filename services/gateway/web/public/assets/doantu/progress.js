import { call } from '../core/api.js';
import { h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { info } from '../core/session.js';
import { loadReminders } from '../daily/reminders.js';
import { card } from '../ui/widgets.js';
import { dailyWord } from './daily/game.js';
import { dailyTile } from './daily/tile.js';
import { dailyFigures, roundFigures } from './stats.js';
import { DOANTU } from './variants.js';

/** @import { Progress, Status } from '../games.js' */

export const progress = roundProgress(DOANTU);

/**
 * @param {import('./variants.js').Variant} variant
 * @returns {Progress}
 */
export function roundProgress(variant) {
  const { game } = variant;
  return {
    loadStatus: () => loadStatus(game),
    loadReminders: () => loadReminders(dailyWord(variant)),
    dailyTile: (stats) => dailyTile(variant, stats?.[`${game}Daily`]),
    hasResults: (stats) => stats[`${game}Daily`].played + stats[game].played > 0,
    profileCard: (stats) =>
      card(
        messages[game].name,
        stats[`${game}Daily`].played > 0 && [
          h('h3', { class: 'eyebrow' }, messages.doantu.modes.daily),
          dailyFigures(stats[`${game}Daily`]),
        ],
        stats[game].played > 0 && [
          h('h3', { class: 'eyebrow' }, messages.doantu.modes.endless),
          roundFigures(stats[game]),
        ],
      ),
    homeChip: (stats) =>
      stats[game].solved > 0 &&
      h('span', { class: 'chip' }, messages.home.solved(stats[game].solved)),
    shareLine: (stats) => {
      const [daily, endless] = [stats[`${game}Daily`], stats[game]];
      const [solved, played] = [daily.solved + endless.solved, daily.played + endless.played];
      const { streak } = daily;
      const text = `${messages[game].name} ${solved}/${played}`;
      return { emoji: '🎯', text: streak > 0 ? `${text} 🔥 ${streak}` : text };
    },
  };
}

/**
 * Reads the guesses first, because asking for the round would start one where there is none.
 * @param {string} game
 * @returns {Promise<Status>}
 */
async function loadStatus(game) {
  /** @type {Api.GuessList | null | undefined} */
  const page = info.player && (await call('GET', `/api/${game}/guesses?limit=1`));
  /** @type {Api.LatestRound | undefined} */
  const latest = page?.total ? await call('GET', `/api/${game}/latest`) : undefined;
  return latest && !latest.ending
    ? { label: messages.home.guessesSoFar(latest.round.guessCount), action: messages.home.resume }
    : { action: messages.home.play };
}
