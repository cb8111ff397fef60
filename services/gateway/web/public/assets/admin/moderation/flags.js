// The queue of results that look like cheating.

import { h } from '../../core/dom.js';
import { formatMoment } from '../../core/language.js';
import { groupBy } from '../lists.js';
import { request } from '../requests.js';
import { addressOf } from '../shell/address.js';
import { chip, list, listRow, page } from '../ui/layout.js';
import { describeScore, explainFlag, loadContestTitles, resultButton } from './results.js';

/** @import { Flag, FlagList } from '../types.js' */

export async function render() {
  /** @type {[FlagList, (id: string) => string]} */
  const [{ flags }, titleOf] = await Promise.all([request('GET', '/flags'), loadContestTitles()]);
  const rows = byResult(flags).map((group) => flagRow(group, titleOf(group[0].contestId)));
  return page(
    {
      title: 'Flags',
      intro:
        'A flag is a reason to look, and no proof. Pass a result to clear its flags, ' +
        'or strike it from the boards.',
    },
    h('div', { class: 'card' }, list('Flagged results', rows, 'No result is waiting for a look.')),
  );
}

/**
 * The server lists a flag for each reason, and a moderator decides once for each result.
 * @param {Flag[]} flags
 */
const byResult = (flags) => [
  ...groupBy(flags, ({ playerId, contestId, key }) =>
    JSON.stringify([playerId, contestId, key]),
  ).values(),
];

/**
 * @param {Flag[]} flags Of one result.
 * @param {string} contest
 */
function flagRow(flags, contest) {
  const [flag] = flags;
  const { playerId, playerName, at, isHeld, words } = flag;
  const { copiedPlayerId, copiedPlayerName } = flags.find((each) => each.copiedPlayerId) ?? {};
  const facts = [contest, describeScore(flag), formatMoment(at)];
  const about = `${playerName}, ${contest}`;
  return listRow({
    title: h('a', { href: addressOf('players', { id: playerId }) }, playerName || playerId),
    chips: isHeld && chip('Held off the boards', 'warning'),
    lines: [
      facts.filter(Boolean).join(' · '),
      ...flags.map(({ reason }) => h('span', { class: 'reason' }, explainFlag(reason))),
      words.length > 0 && `Words: ${words.join(', ')}`,
      copiedPlayerId !== undefined && [
        'The same words came first from ',
        h(
          'a',
          { href: addressOf('players', { id: copiedPlayerId }) },
          copiedPlayerName || copiedPlayerId,
        ),
      ],
    ],
    buttons: [resultButton('Pass', flag, about), resultButton('Strike', flag, about)],
  });
}
