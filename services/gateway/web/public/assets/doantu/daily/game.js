import { withQuery } from '../../core/api.js';
import { callAsPlayer } from '../../core/session.js';
import { statusOf } from './tile.js';

/** @typedef {Api.DailyRound & { ending?: Api.Ending }} DailyRound */

const CHIP_STATES = { solved: 'correct', gave_up: 'wrong', playing: 'passed' };

/**
 * @param {string} game
 * @param {string | null} [date]
 */
export const dayPath = (game, date) => withQuery(`/api/${game}/daily`, { date: date ?? '' });

/**
 * @param {import('../variants.js').Variant} variant
 * @returns {import('../../daily/game.js').DailyGame<DailyRound>}
 */
export function dailyWord({ game }) {
  return {
    id: game,
    path: `/${game}/daily`,
    contestId: `${game}-daily`,
    load: (date) => callAsPlayer('GET', dayPath(game, date)),
    // Giving up is a move too.
    movesIn: ({ guessCount, hintCount, ending }) => guessCount + hintCount + (ending ? 1 : 0),
    isOver: ({ ending }) => Boolean(ending),
    resultOf: ({ solved, guessCount }) => ({ won: solved, guesses: guessCount }),
    isUnplayable: ({ wordIsGone }) => wordIsGone,
    async loadArchive() {
      const { firstDate, days } = await loadStats(game);
      const played = days.map((day) => ({
        date: day.date,
        label: statusOf(day).label,
        state: CHIP_STATES[day.status],
      }));
      return { firstDate, played };
    },
  };
}

/**
 * @param {string} game
 * @returns {Promise<Api.DailyStats>}
 */
export const loadStats = (game) => callAsPlayer('GET', `/api/${game}/daily/stats`);
