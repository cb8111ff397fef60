// The words that players of Nối từ have asked for.

import { h } from '../../core/dom.js';
import { plural } from '../format.js';
import { request } from '../requests.js';
import { refresh } from '../shell/router.js';
import { actionButton } from '../ui/actions.js';
import { chip, list, listRow, page } from '../ui/layout.js';
import { describeReach } from './reach.js';

export async function render() {
  /** @type {Api.Schemas['chain_game.ListProposalsResponse']} */
  const { proposals } = await request('GET', '/noitu/proposals');
  const rows = proposals.map(({ word, players }) =>
    listRow({
      title: h('span', { lang: 'vi' }, word),
      chips: chip(plural(players, 'player')),
      buttons: [
        actionButton('Accept', () => accept(word), { about: word, style: 'small primary' }),
        actionButton('Dismiss', () => dismiss(word), { about: word }),
      ],
    }),
  );
  return page(
    {
      title: 'Proposed words',
      intro:
        'What players of Nối từ miss, most wanted first. An accepted word counts on the whole site.',
    },
    h('div', { class: 'card' }, list('Proposed words', rows, 'No proposal is waiting.')),
  );
}

/** @param {string} word */
async function accept(word) {
  await refresh(describeReach(await request('POST', '/noitu/proposals/accept', { word })));
}

/** @param {string} word */
async function dismiss(word) {
  await request('POST', '/noitu/proposals/dismiss', { word });
  await refresh(`“${word}” is off the list.`);
}
