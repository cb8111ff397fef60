// One puzzle of any game as a form, with a field for each column of its sheet.

import { h } from '../../core/dom.js';
import { columnTitle, withWarnings } from '../format.js';
import { info } from '../session.js';
import { refresh } from '../shell/router.js';
import { bylineFields } from '../ui/byline-fields.js';
import { Draft } from '../ui/draft.js';
import { field, textInput } from '../ui/fields.js';
import { openFormDialog } from '../ui/form.js';
import { findPuzzle, savePuzzle } from './puzzles.js';

/** @import { DailyGame } from '../calendar/games.js' */

/** It tells an edited puzzle from a new one, so the form keeps it out of sight. */
const NAME = 'name';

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
  /** @param {string} column */
  function input(column) {
    // Another word would be another puzzle.
    const readonly = column === 'word' && column in cells;
    return textInput(column, { value: cells[column], lang: language, maxlength: 500, readonly });
  }
  const inputs = columns.filter((column) => column !== NAME).map(input);
  const byline = bylineFields(cells);
  return {
    fields: [
      h('p', { class: 'help' }, help),
      ...inputs.map((each) => field(columnTitle(each.name), each)),
      ...byline.elements,
    ],
    read: () => ({
      ...cells,
      ...Object.fromEntries(inputs.map(({ name, value }) => [name, value])),
      ...byline.read(),
    }),
  };
}

/**
 * @param {DailyGame} game
 * @param {import('./puzzles.js').ListedPuzzle} [puzzle] Without one, the form is for a new puzzle.
 * @param {string} [date]
 * @param {() => Promise<unknown>} [beforeSaving]
 */
export function openPuzzleForm(game, puzzle, date = '', beforeSaving = async () => {}) {
  const { fields, read } = cellFields(game, puzzle?.cells);
  const day = h('input', {
    type: 'date',
    name: 'date',
    value: date < info.today ? '' : date,
    min: info.today,
  });
  const draft = new Draft(`puzzle ${game.id} ${puzzle?.id ?? ''}`, puzzle?.version ?? 0, [
    ...fields,
    field('Day', day, 'Without one, it takes a free day ahead of the shipped puzzles.'),
  ]);

  /** @param {number} expectedVersion */
  function send(expectedVersion) {
    // An untouched day is not sent, or it would undo a move that somebody has made meanwhile.
    const chosen = day.value === day.defaultValue ? '' : day.value;
    return savePuzzle(game, { cells: read(), date: chosen || undefined, expectedVersion });
  }

  openFormDialog({
    title: puzzle ? 'Edit the puzzle' : `A new puzzle of ${game.title}`,
    fields: [draft.element],
    action: 'Save the puzzle',
    async submit() {
      await beforeSaving();
      return draft.save(send, async () => puzzle && findPuzzle(game, puzzle.id));
    },
    onDone: (warnings) => refresh(withWarnings('The puzzle is saved.', warnings)),
  });
}
