// What a puzzle said before each edit, to put back.

import { withQuery } from '../../core/api.js';
import { formatMoment } from '../../core/language.js';
import { openDialog } from '../../ui/dialog.js';
import { request } from '../requests.js';
import { refresh } from '../shell/router.js';
import { actionButton } from '../ui/actions.js';
import { differenceList, differencesBetween } from '../ui/differences.js';
import { ConsoleNotice } from '../ui/failure.js';
import { list, listRow } from '../ui/layout.js';
import { savePuzzle } from './puzzles.js';

/**
 * @param {import('../calendar/games.js').DailyGame} game
 * @param {import('./puzzles.js').ListedPuzzle} puzzle
 * @param {(cells: Record<string, string>) => Promise<unknown>} [save]
 */
export async function openVersions(
  game,
  puzzle,
  save = (cells) => savePuzzle(game, { cells, expectedVersion: puzzle.version }),
) {
  /** @type {Api.Schemas['daily.ListVersionsResponse']} */
  const { versions } = await request(
    'GET',
    withQuery(`/games/${game.id}/versions`, { id: puzzle.id }),
  );
  const notice = new ConsoleNotice();

  /** @param {Record<string, string>} cells */
  async function putBack(cells) {
    await save(cells);
    dialog.close();
    await refresh('The earlier version is back.');
  }

  const rows = versions.map(({ version, replacedAt, cells }) => {
    const changes = differenceList(differencesBetween(puzzle.cells, cells));
    const about = `version ${version}`;
    return listRow({
      title: `Version ${version}`,
      lines: [
        `Replaced on ${formatMoment(replacedAt)}`,
        !changes && 'It reads as the puzzle does now.',
      ],
      details: changes,
      buttons: changes && actionButton('Put back', () => putBack(cells), { about, notice }),
    });
  });
  const dialog = openDialog(
    `Earlier versions of “${puzzle.id}”`,
    notice.element,
    list('Versions', rows, 'This puzzle has never been edited.'),
  );
  dialog.classList.add('tall');
}
