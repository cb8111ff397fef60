// The site's own puzzles of every daily game but Define, which has "Prepare a month".

import { randomId } from '../../core/api.js';
import { h } from '../../core/dom.js';
import { button, card, choice } from '../../ui/widgets.js';
import { loadDailyGames } from '../calendar/games.js';
import { plural, weekdayAndDate } from '../format.js';
import { request, sitePath } from '../requests.js';
import { refresh, setParams } from '../shell/router.js';
import { actionButton } from '../ui/actions.js';
import { openFormDialog } from '../ui/form.js';
import { actions, chip, list, listRow, page } from '../ui/layout.js';
import { searchBox } from '../ui/search.js';
import { cellFields, describeCells, openPuzzleForm, searchPuzzles } from './puzzle-form.js';
import { uploadCard } from './upload.js';

/** @import { DailyGame } from '../calendar/games.js' */

/** @param {URLSearchParams} params */
export async function render(params) {
  const title = 'Write puzzles';
  const games = (await loadDailyGames()).filter(({ id }) => id !== 'define');
  if (games.length === 0) return page({ title, intro: 'This site has no such game.' });
  const game = games.find(({ id }) => id === params.get('game')) ?? games[0];
  const [own, extra] = await Promise.all([
    ownPuzzlesCard(game),
    game.hasCustomPuzzles && extraPuzzlesCard(game),
  ]);
  /** @type {[string, string][]} */
  const tabs = games.map((each) => [each.id, each.title]);
  const tools = choice('Game', tabs, game.id, (id) => setParams({ game: id }));
  return page({ title, intro: game.help, tools }, uploadCard(game), own, extra);
}

/** @param {DailyGame} game */
async function ownPuzzlesCard(game) {
  /** @param {string} search */
  const find = async (search) =>
    (await searchPuzzles(game, { search, onlyOwn: 'true' })).map((puzzle) =>
      listRow({
        title: puzzle.id,
        chips: puzzle.date && chip(weekdayAndDate(puzzle.date)),
        lines: [game.columns.length > 1 && describeCells(game, puzzle.cells)],
        buttons:
          game.columns.length > 1 &&
          actionButton('Edit', () => openPuzzleForm(game, puzzle, puzzle.date), {
            about: puzzle.id,
          }),
      }),
    );
  const href = sitePath(`/api/admin/puzzles/export?game=${game.id}`);
  return card(
    'Your puzzles',
    actions(
      button('New puzzle', () => openPuzzleForm(game), 'primary'),
      h('a', { class: 'button', href, download: true }, 'Export'),
    ),
    await searchBox({
      label: 'Find one of yours',
      listStyle: 'rows',
      nothing: 'None found.',
      find,
    }),
  );
}

/** @param {DailyGame} game */
async function extraPuzzlesCard(game) {
  /** @type {Api.Schemas['daily.ListCustomPuzzlesResponse']} */
  const { puzzles } = await request('GET', `/games/${game.id}/custom`);
  const rows = puzzles.map(({ id, code, players }) =>
    listRow({
      title: h('a', { href: sitePath(`/${game.name}?code=${code}`) }, id),
      chips: chip(plural(players, 'player')),
      lines: [`Code ${code}`],
    }),
  );

  function make() {
    const { fields, read } = cellFields(game);
    const requestId = randomId();
    openFormDialog({
      title: 'A puzzle without a day',
      fields,
      action: 'Make its link',
      submit: () => request('POST', `/games/${game.id}/custom`, { cells: read(), requestId }),
      onDone: () => refresh('The puzzle has its link.'),
    });
  }

  return card(
    'Puzzles without a day',
    h('p', { class: 'help' }, 'Each has a link that lasts, and is unranked.'),
    actions(button('New puzzle without a day', make)),
    list('Puzzles without a day', rows, 'None so far.'),
  );
}
