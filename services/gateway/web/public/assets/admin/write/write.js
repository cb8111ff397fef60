// The site's own puzzles of every daily game. Define's sheets have "Prepare a month".

import { h } from '../../core/dom.js';
import { button, card, choice } from '../../ui/widgets.js';
import { loadDailyGames } from '../calendar/games.js';
import { weekdayAndDate } from '../format.js';
import { sitePath } from '../requests.js';
import { addressOf } from '../shell/address.js';
import { setParams } from '../shell/router.js';
import { actionButton } from '../ui/actions.js';
import { actions, chip, listRow, page } from '../ui/layout.js';
import { searchBox } from '../ui/search.js';
import { describeCells, openPuzzleForm } from './puzzle-form.js';
import { searchPuzzles } from './puzzles.js';
import { undatedCard } from './undated.js';
import { uploadCard } from './upload.js';
import { openVersions } from './versions.js';

/** @import { DailyGame } from '../calendar/games.js' */
/** @import { ListedPuzzle } from './puzzles.js' */

/** @param {URLSearchParams} params */
export async function render(params) {
  const title = 'Write puzzles';
  const games = await loadDailyGames();
  if (games.length === 0) return page({ title, intro: 'This site has no such game.' });
  const game =
    games.find(({ id }) => id === params.get('game')) ??
    games.find(({ id }) => id !== 'define') ??
    games[0];
  const [own, undated] = await Promise.all([
    ownPuzzlesCard(game),
    game.hasCustomPuzzles && undatedCard(game),
  ]);
  /** @type {[string, string][]} */
  const tabs = games.map((each) => [each.id, each.title]);
  const tools = choice('Game', tabs, game.id, (id) => setParams({ game: id }));
  const upload = game.id !== 'define' && uploadCard(game);
  return page({ title, intro: game.help, tools }, upload, own, undated);
}

/**
 * Those that have no day come last.
 * @param {ListedPuzzle} first
 * @param {ListedPuzzle} second
 */
const byDay = ({ date: first = '' }, { date: second = '' }) =>
  Number(!first) - Number(!second) || first.localeCompare(second);

/** @param {DailyGame} game */
async function ownPuzzlesCard(game) {
  /** @param {string} search */
  const find = async (search) =>
    (await searchPuzzles(game, { search, onlyOwn: 'true' }))
      .sort(byDay)
      .map((puzzle) => row(game, puzzle));
  const href = sitePath(`/api/admin/puzzles/export?game=${game.id}`);
  return card(
    'Your puzzles',
    actions(
      button('New puzzle', () => openPuzzleForm(game), 'primary'),
      game.id === 'define' &&
        h('a', { class: 'button', href: addressOf('prepare') }, 'Upload a sheet'),
      h('a', { class: 'button', href, download: true }, 'Export'),
    ),
    await searchBox({
      label: 'Find one of yours',
      listStyle: 'rows wrapping',
      nothing: 'None found.',
      find,
    }),
  );
}

/**
 * @param {DailyGame} game
 * @param {ListedPuzzle} puzzle
 */
function row(game, puzzle) {
  const { id, date, cells } = puzzle;
  return listRow({
    title: id,
    chips: [date && chip(weekdayAndDate(date)), cells.title && h('bdi', {}, cells.title)],
    lines: [game.columns.length > 1 && describeCells(game, cells)],
    buttons: [
      actionButton('Edit', () => openPuzzleForm(game, puzzle, date), { about: id }),
      actionButton('Earlier versions', () => openVersions(game, puzzle), { about: id }),
    ],
  });
}
