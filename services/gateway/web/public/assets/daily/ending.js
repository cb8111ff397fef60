// How a daily game ends: how it compares, its streak and share, and the next game.

import { h } from '../core/dom.js';
import { embed } from '../core/embed.js';
import { messages } from '../core/language.js';
import { standings } from '../leaderboards/standings.js';
import { withheldNote } from '../leaderboards/withheld.js';
import { nextGame } from '../routine/next-game.js';
import { celebrate } from '../ui/celebration.js';
import { nextPuzzle } from '../ui/countdown.js';
import { shareResultButton } from '../ui/share.js';
import { button, endingLayout } from '../ui/widgets.js';
import { openArchive } from './archive.js';
import { closingLink } from './byline.js';
import { dayAddress, detailOf } from './game.js';

/** @import { Child } from '../core/dom.js' */
/** @import { DailyGame, DailyPlay } from './game.js' */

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
 * @param {DailyGame} game
 * @param {DailyPlay} play
 * @param {Ending} ending
 * @param {{ signal: AbortSignal, isFresh: boolean }} visit A fresh ending has just been reached.
 */
export function dailyEnding(game, play, ending, { signal, isFresh }) {
  if (isFresh) celebrate(ending.merit);
  if (embed || game.code) return shortEnding(game, play, ending, signal);
  const { date, ranked, nextAt, closesAt, leaderboardId: id } = play;
  const { loadArchive } = game;
  const archive =
    loadArchive && button(messages.daily.archive, () => openArchive(game, loadArchive));
  const href = boardAddress(game, date);
  const scale = { ...ending.spread, hasLost: ranked && !game.resultOf(play)?.won };
  const { comparison, cards } = standings({ id, closesAt, href }, scale, signal);
  const result = h(
    'section',
    { class: 'card centred' },
    ending.result,
    h('div', { class: 'verdict' }, comparison, ranked && ending.streak),
    !ranked && h('p', { class: 'unranked' }, messages.daily.gameUnranked),
    withheldNote(({ leaderboardId }) => leaderboardId === id, signal),
    closingLink(play.byline),
    h('div', { class: 'actions' }, share(game, play, ending), archive, ending.actions),
    nextGame(),
    nextPuzzle(nextAt, dayAddress(game)),
  );
  return endingLayout([result, ending.aboveBoards].flat(), [...cards, ending.belowBoards].flat());
}

/**
 * One card: an article has no room for boards, and a puzzle without a day has none.
 * @param {DailyGame} game
 * @param {DailyPlay} play
 * @param {Ending} ending
 * @param {AbortSignal} signal
 */
function shortEnding(game, play, ending, signal) {
  const onward = game.code
    ? h('a', { class: 'button', href: dayAddress(game) }, messages.common.newPuzzle)
    : h(
        'a',
        { class: 'button', href: boardAddress(game, play.date) },
        messages.common.leaderboards,
      );
  return h(
    'section',
    { class: 'card centred arriving' },
    ending.result,
    play.ranked && h('div', { class: 'verdict' }, ending.streak),
    play.ranked &&
      withheldNote(({ leaderboardId }) => leaderboardId === play.leaderboardId, signal),
    closingLink(play.byline),
    h('div', { class: 'actions' }, share(game, play, ending), onward),
  );
}

/**
 * @param {DailyGame} game
 * @param {DailyPlay} play
 * @param {Ending} ending
 */
function share(game, play, { shareText, sharePath = dayAddress(game, play.date) }) {
  return shareResultButton(shareText, sharePath, 'primary', detailOf(game, play));
}

/**
 * @param {DailyGame} game
 * @param {string} date
 */
const boardAddress = ({ contestId }, date) => `/leaderboards?game=${contestId}&date=${date}`;
