// What the shell, the reminders and the archive need to know of a daily game.

import { withQuery } from '../core/api.js';
import { now } from '../core/session.js';

/** @typedef {{ date: string, number?: number, nextAt: number, closesAt: number }} Day */
/** @typedef {Day & { ranked: boolean, leaderboardId: string, byline?: import('./byline.js').Byline }} DailyPlay A player's game of a day. */

/**
 * @template {DailyPlay} [Play=any]
 * @typedef {object} DailyGame
 * @property {import('../games.js').Game['id']} id
 * @property {string} path Of its page.
 * @property {string} [language] Of its words, where its page has several.
 * @property {string} [code] Of a puzzle without a day.
 * @property {string} contestId
 * @property {(date?: string) => Promise<Play>} load Today's when there is no date.
 * @property {(play: Play) => number} movesIn Never falls, so it tells the newer of two replies.
 * @property {(play: Play) => boolean} isOver
 * @property {(play: Play) => PlayDetail['result']} resultOf For a play that is over.
 * @property {(play: Play) => boolean} [isUnplayable]
 * @property {() => Promise<import('./archive.js').Archive>} [loadArchive]
 */

/**
 * The page of one day, or else of whichever is today.
 * @param {DailyGame} game
 * @param {string} [date]
 */
export const dayAddress = (game, date) => withQuery(game.path, { language: game.language, date });

/**
 * @param {DailyGame} game
 * @param {DailyPlay} play
 */
export const hasMovesLeft = (game, play) => !game.isOver(play) && !game.isUnplayable?.(play);

/**
 * @param {DailyGame} game
 * @param {DailyPlay} play
 * @returns {PlayDetail}
 */
export function detailOf(game, play) {
  const { id, language, code } = game;
  const puzzle = code ? { puzzle: code, code } : { puzzle: play.date, date: play.date };
  const result = game.isOver(play) ? game.resultOf(play) : undefined;
  return { game: id, language, ...puzzle, result };
}

/** @param {DailyPlay} play */
export const stillCounts = ({ ranked, closesAt }) => ranked && now() < closesAt;
