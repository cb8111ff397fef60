// One player: their name, their standing and their results.

import { h } from '../../core/dom.js';
import { formatDate } from '../../core/language.js';
import { confirmed } from '../../ui/dialog.js';
import { card } from '../../ui/widgets.js';
import { request } from '../requests.js';
import { addressOf } from '../shell/address.js';
import { refresh } from '../shell/router.js';
import { actionButton } from '../ui/actions.js';
import { field, textInput } from '../ui/fields.js';
import { openFormDialog } from '../ui/form.js';
import { chip, list, listRow, page } from '../ui/layout.js';
import {
  describeScore,
  explainFlag,
  loadContestTitles,
  playerPath,
  resultButton,
} from './results.js';

/** @import { PlayerDetails, PlayerResult } from '../types.js' */

/** @param {string} playerId */
export async function playerPage(playerId) {
  /** @type {[PlayerDetails, (id: string) => string]} */
  const [{ profile, results }, titleOf] = await Promise.all([
    request('GET', playerPath(playerId)),
    loadContestTitles(),
  ]);
  const rows = results.map((result) => resultRow(playerId, result, titleOf(result.contestId)));
  return page(
    {
      title: profile.name,
      intro: h('span', { class: 'row-title' }, describeProfile(profile), profileChips(profile)),
      parent: ['Players', addressOf('players')],
      tools: profileButtons(profile),
    },
    card('Latest results', list('Results', rows, 'This player has no result yet.')),
  );
}

/** @param {Api.Profile} profile */
export const describeProfile = ({ createdAt, playerId }) =>
  `Joined ${new Date(createdAt).toLocaleDateString('en', { dateStyle: 'medium' })} · ${playerId}`;

/** @param {Api.Profile} profile */
export const profileChips = ({ isMember, nameIsLocked, banned }) => [
  isMember && chip('Member', 'accent'),
  nameIsLocked && chip('Name locked', 'warning'),
  banned && chip('Banned', 'bad'),
];

/** @param {Api.Profile} profile */
function profileButtons({ playerId, name, nameIsLocked, banned }) {
  const path = playerPath(playerId);

  function rename() {
    const input = textInput('name', { required: true, maxlength: 32 });
    const help = 'It also covers their initials. They cannot change it until you unlock it.';
    openFormDialog({
      title: `Rename ${name}`,
      fields: [field('New name', input, help)],
      action: 'Rename',
      submit: () => request('PUT', `${path}/name`, { name: input.value }),
      onDone: () => refresh('The player is renamed, and the name is locked.'),
    });
  }

  async function unlock() {
    await request('DELETE', `${path}/name`);
    await refresh('The player can choose a name again.');
  }

  async function ban() {
    const warning = 'They leave every board and cannot play, until the ban is lifted.';
    if (!(await confirmed({ title: `Ban ${name}?`, warning, action: 'Ban' }))) return;
    await request('PUT', `${path}/ban`);
    await refresh('The player is banned.');
  }

  async function liftBan() {
    await request('DELETE', `${path}/ban`);
    await refresh('The ban is lifted.');
  }

  const large = { style: '' };
  return [
    actionButton('Rename', rename, large),
    nameIsLocked && actionButton('Unlock the name', unlock, large),
    banned ? actionButton('Lift the ban', liftBan, large) : actionButton('Ban', ban, large),
  ];
}

/**
 * @param {string} playerId
 * @param {PlayerResult} result
 * @param {string} contest
 * @param {() => void} [onChanged]
 */
export function resultRow(playerId, result, contest, onChanged) {
  const { contestId, key, date, initials, isRemoved, flags, withheld } = result;
  const id = { playerId, contestId, key };
  const about = `${contest}, ${formatDate(date)}`;
  const facts = [formatDate(date), describeScore(result), initials && `initials ${initials}`];
  return listRow({
    title: contest,
    chips: [
      isRemoved && chip('Struck', 'bad'),
      flags.length > 0 && chip('Flagged', 'warning'),
      withheld === 'checking' && chip('Held off the boards', 'warning'),
      withheld === 'second_try' && chip('Second try after an erasure'),
      withheld === 'guest' && chip('Unranked guest'),
    ],
    lines: [
      facts.filter(Boolean).join(' · '),
      ...flags.map((reason) => h('span', { class: 'reason' }, explainFlag(reason))),
    ],
    buttons: [
      !isRemoved && flags.length > 0 && resultButton('Pass', id, about, onChanged),
      resultButton(isRemoved ? 'Restore' : 'Strike', id, about, onChanged),
    ],
  });
}
