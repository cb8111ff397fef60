// The way from a room that has ended to its next round, which anybody may open for all.

import { fill, h } from '../../core/dom.js';
import { messages } from '../../core/language.js';
import { navigate } from '../../core/router.js';
import { createRoom, roomAddress } from '../../rooms/requests.js';
import { Notice } from '../../ui/notice.js';
import { button } from '../../ui/widgets.js';

/**
 * @param {string} game
 * @param {string} afterCode
 * @param {AbortSignal} signal
 */
export function nextRound(game, afterCode, signal) {
  const { startNext, joinNext, nextHasBegun } = messages.room;
  const notice = new Notice();
  const element = h(
    'div',
    { class: 'next-round', 'aria-live': 'polite' },
    button(startNext, () => notice.attempt(open), 'primary wide'),
    notice.element,
  );
  let shownCode = '';

  async function open() {
    const { code } = await createRoom(game, { afterCode });
    if (!signal.aborted) await navigate(roomAddress(game, code));
  }

  /** @param {Api.Room} room */
  function draw({ nextCode }) {
    if (!nextCode || nextCode === shownCode) return;
    shownCode = nextCode;
    fill(
      element,
      h('p', {}, nextHasBegun),
      h('a', { class: 'button primary wide', href: roomAddress(game, nextCode) }, joinNext),
    );
  }

  return { element, draw };
}
