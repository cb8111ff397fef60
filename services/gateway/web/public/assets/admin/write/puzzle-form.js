// One puzzle of any game as a form, with a field for each column of its sheet.

import { withQuery } from '../../core/api.js';
import { h } from '../../core/dom.js';
import { capitalized } from '../format.js';
import { RequestFailure, request } from '../requests.js';
import { info } from '../session.js';
import { refresh } from '../shell/router.js';
import { invalidInput } from '../ui/failure.js';
import { field, textInput } from '../ui/fields.js';
import { openFormDialog } from '../ui/form.js';

/** @import { DailyGame } from '../calendar/games.js' */
/** @typedef {Api.Schemas['daily.ListedPuzzle']} ListedPuzzle */
/** @typedef {Api.Schemas['daily.ImportPuzzlesResponse']} ImportReport */

/** It tells an edited puzzle from a new one, so the form keeps it out of sight. */
const NAME = 'name';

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
 * @param {DailyGame} game
 * @param {Record<string, string>} cells
 */
export const describeCells = ({ columns }, cells) =>
  columns.flatMap((column) => (column !== NAME && cells[column]) || []).join(' · ');

/**
 * @param {DailyGame} game
 * @param {Record<string, string>} [cells]
 */
export function cellFields({ columns, language, help }, cells = {}) {
  const inputs = columns
    .filter((column) => column !== NAME)
    .map((column) => textInput(column, { value: cells[column], lang: language, maxlength: 500 }));
  const labelled = inputs.map((input) =>
    field(capitalized(input.name.replace(/\d/, ' $&')), input),
  );
  return {
    fields: [h('p', { class: 'help' }, help), ...labelled],
    read: () => ({
      ...cells,
      ...Object.fromEntries(inputs.map(({ name, value }) => [name, value])),
    }),
  };
}

/**
 * @param {DailyGame} game
 * @param {ListedPuzzle} [puzzle] Without one, the form is for a new puzzle.
 * @param {string} [date]
 */
export function openPuzzleForm(game, puzzle, date = '') {
  const { fields, read } = cellFields(game, puzzle?.cells);
  const day = h('input', {
    type: 'date',
    name: 'date',
    value: date < info.today ? '' : date,
    min: info.today,
  });

  async function submit() {
    const body = {
      cells: read(),
      date: day.value || undefined,
      expectedVersion: puzzle?.version ?? 0,
    };
    try {
      await request('POST', `/games/${game.id}/puzzles`, body);
    } catch (error) {
      const report = faultyReport(error);
      throw report ? invalidInput(report.rows[0].faults.join('; ')) : error;
    }
  }

  openFormDialog({
    title: puzzle ? 'Edit the puzzle' : `A new puzzle of ${game.title}`,
    fields: [
      ...fields,
      field('Day', day, 'Without one, it takes a free day ahead of the shipped puzzles.'),
    ],
    action: 'Save the puzzle',
    submit,
    onDone: () => refresh('The puzzle is saved.'),
  });
}

/** @param {unknown} error */
export function faultyReport(error) {
  const isReport = error instanceof RequestFailure && error.code === 'invalid_sheet';
  return isReport ? /** @type {ImportReport} */ (/** @type {unknown} */ (error.body)) : undefined;
}
