// How a daily game ends: how it compares, its streak and share, and the next game.

import { h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { standings } from '../leaderboards/standings.js';
import { withheldNote } from '../leaderboards/withheld.js';
import { nextGame } from '../routine/next-game.js';
import { celebrate } from '../ui/celebration.js';
import { nextPuzzle } from '../ui/countdown.js';
import { shareResultButton } from '../ui/share.js';
import { button, endingLayout } from '../ui/widgets.js';
import { openArchive } from './archive.js';
import { dayAddress } from './game.js';

/** @import { Child } from '../core/dom.js' */

/**
 * A game's own part of its ending.
 * @typedef {object} Ending
 * @property {Child} result Opens the first card.
 * @property {number} merit How much of a celebration it has earned, from 0 to 1.
 * @property {Child} streak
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
 * @param {{ signal: AbortSignal, isFresh: boolean }} visit A fresh ending has just been reached.
 */
export function dailyEnding(game, play, ending, { signal, isFresh }) {
  const { date, ranked, nextAt, closesAt, leaderboardId: id } = play;
  const { contestId, loadArchive } = game;
  const share = shareResultButton(ending.shareText, ending.sharePath ?? dayAddress(game, date));
  const archive =
    loadArchive && button(messages.daily.archive, () => openArchive(game, loadArchive));
  const href = `/leaderboards?game=${contestId}&date=${date}`;
  const { comparison, cards } = standings({ id, closesAt, href }, ending.spread, signal);
  const result = h(
    'section',
    { class: 'card centred' },
    ending.result,
    h('div', { class: 'verdict' }, comparison, ranked && ending.streak),
    !ranked && h('p', { class: 'unranked' }, messages.daily.gameUnranked),
    withheldNote(({ leaderboardId }) => leaderboardId === id, signal),
    h('div', { class: 'actions' }, share, archive, ending.actions),
    nextGame(),
    nextPuzzle(nextAt, dayAddress(game)),
  );
  if (isFresh) celebrate(ending.merit);
  return endingLayout([result, ending.aboveBoards].flat(), [...cards, ending.belowBoards].flat());
}
