// Finds a player.

import { withQuery } from '../../core/api.js';
import { h } from '../../core/dom.js';
import { request } from '../requests.js';
import { addressOf } from '../shell/address.js';
import { listRow, page } from '../ui/layout.js';
import { searchBox } from '../ui/search.js';
import { describeProfile, playerPage, profileChips } from './player.js';

/** Kept, so that the way back from a player leads to the same list. */
let lastSearch = '';

/** @param {URLSearchParams} params */
export async function render(params) {
  const id = params.get('id');
  if (id) return playerPage(id);
  const search = await searchBox({
    label: 'Find a player',
    listStyle: 'rows',
    nothing: 'No player to show. Type a part of a name, or a whole id.',
    initial: lastSearch,
    find,
  });
  return page(
    { title: 'Players', intro: 'Open a player to see their results, or to rename or ban them.' },
    h('div', { class: 'card' }, search),
  );
}

/** @param {string} search */
async function find(search) {
  lastSearch = search;
  if (!search) return [];
  /** @type {import('../types.js').ProfileList} */
  const { profiles } = await request('GET', withQuery('/players', { search }));
  return profiles.map((profile) =>
    listRow({
      title: h('a', { href: addressOf('players', { id: profile.playerId }) }, profile.name),
      chips: profileChips(profile),
      lines: [describeProfile(profile)],
    }),
  );
}
