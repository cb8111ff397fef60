// Who guessed what, in a room that has ended.

import { fill, focusWithin, h } from '../../core/dom.js';
import { messages } from '../../core/language.js';
import { roomPath } from '../../rooms/requests.js';
import { Notice } from '../../ui/notice.js';
import { button } from '../../ui/widgets.js';
import { loadAllGuesses, movesIn } from '../board.js';
import { wordList, wordRow } from '../words.js';

/**
 * @param {import('../variants.js').Variant} variant
 * @param {Api.Room} room It holds only its warmest guesses.
 */
export function guessHistory({ game, language }, room) {
  const notice = new Notice();
  const colder = movesIn(room) - room.guesses.length;
  /** @param {Api.ScoredWord[]} words */
  const list = (words) =>
    wordList(
      messages.room.guesses,
      words.map((word) => wordRow(word, language)),
    );
  const content = h(
    'div',
    { class: 'stack' },
    list(room.guesses),
    colder > 0 && [
      button(messages.doantu.showRest(colder), () => notice.attempt(showRest)),
      notice.element,
    ],
  );

  async function showRest() {
    fill(content, list(await loadAllGuesses(roomPath(game, room.code))));
    // The button that had the focus is gone.
    focusWithin(content);
  }

  return h('details', { class: 'card' }, h('summary', {}, messages.room.allGuesses), content);
}
