// What stands around a room's round.

import { h } from '../../core/dom.js';
import { messages } from '../../core/language.js';
import { inviteButton } from '../../rooms/panels.js';
import { bandOf, describePosition } from '../position.js';

/**
 * Whose word it is, and the quick way to bring friends.
 * @param {import('../variants.js').Variant} variant
 * @param {Api.Room} room
 */
export function invitationBar({ game, language }, { code, target, isWordChosen, players }) {
  const { youChose, chosenBy, drawn, formerPlayer } = messages.room;
  const maker = players.find(({ isMaker }) => isMaker);
  let origin = [h('span', {}, drawn)];
  if (isWordChosen) {
    origin = maker?.isMe
      ? [h('span', {}, `${youChose} `), h('b', { lang: language }, target)]
      : [h('span', {}, `${chosenBy} `), h('b', {}, h('bdi', {}, maker?.name || formerPlayer))];
  }
  return h(
    'div',
    { class: 'spread room-bar' },
    h('p', { class: 'grow' }, origin),
    inviteButton(game, code),
  );
}

/** @param {Api.Room} room */
export function playerList({ players, isWordChosen }) {
  const row = (/** @type {Api.RoomPlayer} */ { name, isMe, isMaker, guessCount, bestPosition }) => {
    const tally = messages.doantu.tally(guessCount, 0);
    const makerNote = isWordChosen
      ? messages.room.choseTheWord
      : `${messages.room.maker} · ${tally}`;
    return h(
      'li',
      {},
      h(
        'span',
        { class: 'grow' },
        h('b', {}, h('bdi', {}, name || messages.room.formerPlayer)),
        isMe && ` (${messages.leaderboards.you})`,
        ' ',
        h('small', { class: 'muted' }, isMaker ? makerNote : tally),
      ),
      bestPosition !== undefined &&
        h('span', { class: `chip ${bandOf(bestPosition).style}` }, describePosition(bestPosition)),
    );
  };
  return h(
    'ul',
    { class: 'rows room-players', 'aria-label': messages.room.players },
    players.map(row),
  );
}
