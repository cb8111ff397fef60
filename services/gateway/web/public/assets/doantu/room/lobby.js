// The two ways to make a room.

import { h } from '../../core/dom.js';
import { messages } from '../../core/language.js';
import { navigate } from '../../core/router.js';
import { lastRoomLink } from '../../rooms/panels.js';
import { createRoom, roomAddress } from '../../rooms/requests.js';
import { Notice } from '../../ui/notice.js';
import { TextForm } from '../../ui/text-form.js';
import { button, card } from '../../ui/widgets.js';

/**
 * @param {import('../variants.js').Variant} variant
 * @param {AbortSignal} signal
 */
export function lobby({ game, language }, signal) {
  const { room } = messages;
  const notice = new Notice();

  /** @param {string} [word] */
  async function open(word) {
    const { code } = await createRoom(game, { word });
    if (!signal.aborted) await navigate(roomAddress(game, code));
  }

  const wordForm = new TextForm({
    name: 'secret',
    label: room.secretWord,
    action: room.create,
    attributes: { lang: language },
    onSubmit: open,
  });
  return h(
    'div',
    { class: 'stack' },
    lastRoomLink(game),
    card(
      room.random,
      h('p', { class: 'muted' }, room.randomIntro),
      button(room.createRandom, () => notice.attempt(open), 'primary'),
      notice.element,
    ),
    card(room.chosen, h('p', { class: 'muted' }, room.chosenIntro), wordForm.element),
  );
}
