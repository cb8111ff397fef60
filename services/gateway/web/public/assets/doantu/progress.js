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
    timesPlayed: (stats) => stats[game].played,
    shareLine: (stats) => ({
      emoji: '🎯',
      text: `${messages[game].name} ${stats[game].solved}/${stats[game].played}`,
    }),
  };
}

/**
 * Reads the guesses, because asking for the round would start one.
 * @param {string} game
 * @returns {Promise<Status>}
 */
async function loadStatus(game) {
  /** @type {Api.GuessList | null | undefined} */
  const page = info.player && (await call('GET', `/api/${game}/guesses?limit=1`));
  // A solved round stays stored, with its target on top at a similarity of exactly 1.
  const isUnderway = page && page.total > 0 && page.guesses[0].similarity < 1;
  return isUnderway
    ? { label: messages.home.guessesSoFar(page.total), action: messages.home.resume }
    : { action: messages.home.play };
}
