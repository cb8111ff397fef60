import { callAsPlayer } from '../core/session.js';

/** @param {string | null} [date] */
export const dayPath = (date) =>
  date ? `/api/define/days/${encodeURIComponent(date)}` : '/api/define/today';

/** @type {import('../daily/game.js').DailyGame<Api.DefineGame>} */
export const DEFINE = {
  id: 'define',
  path: '/define',
  contestId: 'define',
  load: (date) => callAsPlayer('GET', dayPath(date)),
  movesIn: ({ guesses, bonusRound }) => guesses.length + (bonusRound ? bonusMoves(bonusRound) : 0),
  isOver: ({ status, bonusRound }) => status !== 'playing' && bonusRound?.over !== false,
  resultOf: ({ status, guesses }) => ({ won: status === 'won', guesses: guesses.length }),
};

/**
 * An editor's puzzle without a day.
 * @param {string} code
 * @returns {typeof DEFINE}
 */
export const undatedDefine = (code) => ({
  ...DEFINE,
  code,
  load: () => callAsPlayer('GET', `/api/define/puzzles/${encodeURIComponent(code)}`),
});

/** @param {Api.BonusRound} round */
const bonusMoves = ({ completed, hint, over }) => completed + Number(Boolean(hint)) + Number(over);
