// The stored puzzles of any game, as the cells of their sheet's rows.

import { withQuery } from '../../core/api.js';
import { sheetRemark } from '../format.js';
import { RequestFailure, request } from '../requests.js';
import { invalidInput } from '../ui/failure.js';

/** @import { DailyGame } from '../calendar/games.js' */
/** @typedef {Api.Schemas['daily.ListedPuzzle']} ListedPuzzle */
/** @typedef {Api.Schemas['daily.ImportPuzzlesResponse']} ImportReport */

/**
 * @param {DailyGame} game
 * @param {{ search?: string, onlyOwn?: string }} query
 * @returns {Promise<ListedPuzzle[]>}
 */
export const searchPuzzles = async (game, query) =>
  (await request('GET', withQuery(`/games/${game.id}/puzzles`, query))).puzzles;

/**
 * @param {DailyGame} game
 * @param {string} id
 */
export const findPuzzle = async (game, id) =>
  (await searchPuzzles(game, { search: id })).find((puzzle) => puzzle.id === id);

/**
 * Returns its warnings.
 * @param {DailyGame} game
 * @param {{ cells: Record<string, string>, date?: string, expectedVersion: number }} edit
 */
export async function savePuzzle(game, edit) {
  try {
    /** @type {ImportReport} */
    const { rows } = await request('POST', `/games/${game.id}/puzzles`, edit);
    return rows[0].warnings;
  } catch (error) {
    const report = faultyReport(error);
    throw report ? invalidInput(report.rows[0].faults.map(sheetRemark).join('; ')) : error;
  }
}

/** @param {unknown} error */
export function faultyReport(error) {
  const isReport = error instanceof RequestFailure && error.code === 'invalid_sheet';
  return isReport ? /** @type {ImportReport} */ (/** @type {unknown} */ (error.body)) : undefined;
}
