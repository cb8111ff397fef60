import { call } from '../core/api.js';
import { h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { info } from '../core/session.js';
import { card } from '../ui/widgets.js';
import { roundFigures } from './stats.js';

/** @import { Progress, Status } from '../games.js' */

export const progress = roundProgress('doantu');

/**
 * @param {'doantu' | 'semantle'} game
 * @returns {Progress}
 */
export function roundProgress(game) {
  return {
    loadStatus: () => loadStatus(game),
    profileCard: (stats) => card(messages[game].name, roundFigures(stats[game])),
    homeChip: (stats) =>
      stats[game].solved > 0 &&
      h('span', { class: 'chip' }, messages.home.solved(stats[game].solved)),
    shareLine: (stats) => ({
      emoji: '🎯',
      text: `${messages[game].name} ${stats[game].solved}/${stats[game].played}`,
    }),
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
  return page && latest && !latest.ending
    ? { label: messages.home.guessesSoFar(page.total), action: messages.home.resume }
    : { action: messages.home.play };
}
