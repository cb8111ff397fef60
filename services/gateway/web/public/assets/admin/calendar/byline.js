// A puzzle's title, author, note and closing link, on its day's page.

import { card } from '../../ui/widgets.js';
import { withWarnings } from '../format.js';
import { refresh } from '../shell/router.js';
import { bylineFields } from '../ui/byline-fields.js';
import { Draft } from '../ui/draft.js';
import { form } from '../ui/form.js';
import { findPuzzle, savePuzzle } from '../write/puzzles.js';

/**
 * @param {import('./games.js').DailyGame} game
 * @param {import('../write/puzzles.js').ListedPuzzle} opened
 * @param {() => Promise<unknown>} beforeSaving
 */
export function bylineCard(game, opened, beforeSaving) {
  let { cells } = opened;
  const fields = bylineFields(cells);
  const draft = new Draft(`byline ${game.id} ${opened.id}`, opened.version, fields.elements);

  /** @param {number} expectedVersion */
  const send = (expectedVersion) =>
    savePuzzle(game, { cells: { ...cells, ...fields.read() }, expectedVersion });

  /** The rest of the puzzle is sent too, so it must follow what the other editor wrote. */
  async function loadStored() {
    const stored = await findPuzzle(game, opened.id);
    cells = stored?.cells ?? cells;
    return stored;
  }

  async function save() {
    await beforeSaving();
    await refresh(withWarnings('The byline is saved.', await draft.save(send, loadStored)));
  }

  return card('Byline', form([draft.element], 'Save the byline', save));
}
