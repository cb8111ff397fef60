// What the end of a room adds: who found the word, and who guessed what.

import { h } from '../../core/dom.js';
import { messages } from '../../core/language.js';
import { roomAddress } from '../../rooms/requests.js';
import { shareResultButton } from '../../ui/share.js';
import { latestGuess } from '../board.js';
import { endingStage } from '../ending.js';
import { playerOf } from '../words.js';
import { guessHistory } from './history.js';

/**
 * @param {import('../variants.js').Variant} variant
 * @param {Api.Room} room
 * @param {Api.Ending} ending
 * @param {HTMLElement} nextRound
 */
export function roomEnding(variant, room, ending, nextRound) {
  const { foundBy, newRoom, path } = messages.room;
  // The room's own link would show the word.
  const lobbyAddress = roomAddress(variant.game);
  const winning = room.solved && latestGuess(room);
  const summary = [
    winning && h('p', {}, `${foundBy} `, h('b', {}, h('bdi', {}, playerOf(winning)))),
    nextRound,
    h(
      'div',
      { class: 'actions' },
      h('a', { class: 'button', href: lobbyAddress }, newRoom),
      shareResultButton(ending.shareText, lobbyAddress, ''),
    ),
  ];
  const history = room.guesses.length > 0 && guessHistory(variant, room);
  return endingStage(variant, room, ending, { summary, cards: [history], pathTitle: path });
}
