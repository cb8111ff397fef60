// How a daily game ends: whether it counts, its share, the next puzzle, and how the others did.

import { h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { topCard } from '../leaderboards/live.js';
import { spreadCard } from '../leaderboards/spread.js';
import { withheldNote } from '../leaderboards/withheld.js';
import { nextPuzzle } from '../ui/countdown.js';
import { shareResultButton } from '../ui/share.js';
import { button } from '../ui/widgets.js';
import { openArchive } from './archive.js';
import { dayAddress } from './game.js';

/** @import { Child } from '../core/dom.js' */

/**
 * A game's own part of its ending.
 * @typedef {object} Ending
 * @property {Child} result Opens the first card.
 * @property {string} shareText
 * @property {string} [sharePath] By default, the address of its day.
 * @property {Child} [actions] Stand beside the share button.
 * @property {{ measure: 'guesses' | 'mistakes' | 'score', known?: Api.Spread }} spread
 * @property {Child} [aboveBoards]
 * @property {Child} [belowBoards]
 */

/**
 * @param {import('./game.js').DailyGame} game
 * @param {import('./game.js').DailyPlay} play
 * @param {Ending} ending
 * @param {AbortSignal} signal
 */
export function dailyEnding(game, play, ending, signal) {
  const { date, ranked, nextAt, closesAt, leaderboardId: id } = play;
  const { contestId, loadArchive } = game;
  const share = shareResultButton(ending.shareText, ending.sharePath ?? dayAddress(game, date));
  const archive =
    loadArchive && button(messages.daily.archive, () => openArchive(game, loadArchive));
  return h(
    'div',
    { class: 'stack arriving' },
    h(
      'section',
      { class: 'card centred' },
      ending.result,
      !ranked && h('p', { class: 'unranked' }, messages.daily.gameUnranked),
      withheldNote(({ leaderboardId }) => leaderboardId === id, signal),
      h('div', { class: 'actions' }, share, archive, ending.actions),
      nextPuzzle(nextAt, dayAddress(game)),
    ),
    ending.aboveBoards,
    spreadCard({ id, ...ending.spread }, signal),
    topCard({ id, closesAt }, `/leaderboards?game=${contestId}&date=${date}`, signal),
    ending.belowBoards,
  );
}
