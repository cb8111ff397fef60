// The editors' puzzles without a day.

import { randomId } from '../../core/api.js';
import { h } from '../../core/dom.js';
import { button, card } from '../../ui/widgets.js';
import { plural } from '../format.js';
import { request, sitePath } from '../requests.js';
import { refresh } from '../shell/router.js';
import { Draft } from '../ui/draft.js';
import { showTag, tagButton } from '../ui/embed-tag.js';
import { openFormDialog } from '../ui/form.js';
import { actions, chip, list, listRow } from '../ui/layout.js';
import { cellFields } from './puzzle-form.js';

/** @import { DailyGame } from '../calendar/games.js' */

/** @param {DailyGame} game */
export async function undatedCard(game) {
  /** @type {Api.Schemas['daily.ListCustomPuzzlesResponse']} */
  const { puzzles } = await request('GET', `/games/${game.id}/custom`);
  const rows = puzzles.map(({ id, code, players, cells }) =>
    listRow({
      title: h('a', { href: sitePath(`/${game.name}?code=${code}`) }, id),
      chips: chip(plural(players, 'player')),
      lines: [[cells.title, `Code ${code}`].filter(Boolean).join(' · ')],
      buttons: tagButton(game, { code }, { about: id }),
    }),
  );
  return card(
    'Puzzles without a day',
    h('p', { class: 'help' }, 'Each has a link and a tag that last, and is unranked.'),
    actions(button('New puzzle without a day', () => openUndatedForm(game))),
    list('Puzzles without a day', rows, 'None so far.'),
  );
}

/** @param {DailyGame} game */
function openUndatedForm(game) {
  const { fields, read } = cellFields(game);
  const draft = new Draft(`undated ${game.id}`, 0, fields);
  const requestId = randomId();
  /** @returns {Promise<{ code: string }>} */
  const send = () => request('POST', `/games/${game.id}/custom`, { cells: read(), requestId });
  openFormDialog({
    title: 'A puzzle without a day',
    fields: [draft.element],
    action: 'Make its link',
    submit: () => draft.save(send, async () => undefined),
    async onDone({ code }) {
      await refresh();
      showTag(game, { code });
    },
  });
}
