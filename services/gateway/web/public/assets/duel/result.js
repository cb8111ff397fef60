// How a duel ended, and where its rematch stands.

import { h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { nextGame } from '../routine/next-game.js';
import { Notice } from '../ui/notice.js';
import { shareResultButton } from '../ui/share.js';
import { button } from '../ui/widgets.js';
import { describeStatus } from './labels.js';
import { enterDuel } from './requests.js';

/** @param {Api.Duel} duel */
export function resultCard(duel) {
  const cause = endReason(duel);
  const notice = new Notice();
  return h(
    'section',
    { class: 'card centred arriving' },
    h('h2', { class: 'headword' }, describeStatus(duel)),
    cause && h('p', { class: 'muted' }, cause),
    h(
      'div',
      { class: 'actions' },
      rematchControl(duel, notice),
      duel.shareText && shareResultButton(duel.shareText, '/duel', ''),
      h('a', { class: 'button', href: '/duel' }, messages.duel.newDuel),
    ),
    notice.element,
    duel.status !== 'cancelled' && nextGame(),
  );
}

/**
 * The other player's offer has a card of its own.
 * @param {Api.Duel} duel
 * @param {Notice} notice
 */
function rematchControl({ duelId, status, rematchId, rematchOffer }, notice) {
  if (status === 'cancelled' || rematchOffer === 'theirs') return undefined;
  if (rematchOffer) {
    const label = rematchOffer === 'mine' ? messages.duel.seeOffer : messages.duel.goToRematch;
    return h('a', { class: 'button primary', href: `/duel?id=${rematchId}` }, label);
  }
  const offer = () => enterDuel(`/api/duels/${duelId}/rematch`);
  return button(messages.duel.rematch, () => notice.attempt(offer), 'primary');
}

/** @param {Api.Duel} duel */
function endReason({ status, me, opponent }) {
  if (status === 'cancelled') return messages.duel.calledOff;
  if (me.resigned) return messages.duel.youResigned;
  if (opponent.resigned) return messages.duel.theyResigned;
  if (me.lives === 0) return messages.duel.youCrashedOut;
  return opponent.lives === 0 && messages.duel.theyCrashedOut;
}
