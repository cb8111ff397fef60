// What stands around a duel's board.

import { h, spoken } from '../core/dom.js';
import { publicLink } from '../core/session.js';
import { hearts, playLine } from '../snake/pieces.js';
import { text as snake } from '../snake/text.js';
import { countdown } from '../ui/countdown.js';
import { shareButton } from '../ui/share.js';
import { text as common } from '../ui/text.js';
import { button } from '../ui/widgets.js';
import { opponentName, tellStatus, text } from './text.js';

const WORDS_EACH = 8;

/** @param {Api.Duel} duel */
export function scoreboard(duel) {
  const isPlaying = duel.status === 'playing';
  /**
   * @param {Api.Side} side
   * @param {string} name
   * @param {string} style
   * @param {boolean} isMoving
   */
  const seat = ({ score, lives }, name, style, isMoving) =>
    h('div', { class: `seat ${style}`, 'data-moving': isMoving }, h('bdi', {}, name), h('b', {}, score), hearts(lives));
  return [
    h(
      'div',
      { class: 'seats' },
      seat(duel.me, text.you, 'own', duel.myTurn),
      seat(duel.opponent, opponentName(duel), 'rival', isPlaying && !duel.myTurn),
    ),
    isPlaying &&
      h(
        'p',
        { class: 'spread turn' },
        h('b', {}, tellStatus(duel)),
        duel.deadline !== undefined && countdown(duel.deadline),
        h('span', { class: 'muted' }, text.word(Math.ceil(duel.turn / 2), WORDS_EACH)),
      ),
  ];
}

/**
 * Newest first, since the last word is the one to answer.
 * @param {Api.Duel} duel
 */
export function turnList(duel) {
  const rows = duel.turns.map(({ mine, play }) =>
    h(
      'li',
      {},
      h('span', { class: mine ? 'dot own' : 'dot rival' }),
      spoken(`${mine ? text.you : opponentName(duel)}: `),
      play ? playLine(play, duel.language) : h('i', { class: 'grow muted' }, text.missed),
    ),
  );
  return (
    rows.length > 0 && h('ol', { class: 'rows plays turns', reversed: true, 'aria-label': snake.words }, rows.reverse())
  );
}

/** @param {Api.Duel} duel @param {() => void} onWithdraw */
export function waitingCard({ inviteCode }, onWithdraw) {
  const link = publicLink(`/duel?join=${inviteCode}`);
  const field = h('input', { type: 'text', readonly: true, value: link, 'aria-label': text.link });
  field.addEventListener('focus', () => field.select());
  return h(
    'section',
    { class: 'card centred' },
    h('h2', {}, inviteCode ? text.waiting : text.waitingRematch),
    inviteCode && [
      h('p', { class: 'muted' }, text.waitingIntro),
      field,
      h('p', {}, `${text.code}: `, h('code', {}, inviteCode)),
    ],
    h('div', { class: 'actions' }, inviteCode && shareButton(link, text.shareLink), button(text.withdraw, onWithdraw)),
  );
}

/** @param {Api.Duel} duel @param {() => void} onRematch */
export function outcomeCard(duel, onRematch) {
  const cause = causeOfEnd(duel);
  const isOffered = duel.rematchId !== undefined && !duel.level;
  return h(
    'section',
    { class: 'card centred arriving' },
    h('h2', { class: 'headword' }, text.statuses[duel.status]),
    cause && h('p', { class: 'muted' }, cause),
    h(
      'div',
      { class: 'actions' },
      duel.status !== 'cancelled' && button(isOffered ? text.acceptRematch : text.rematch, onRematch, 'primary'),
      duel.shareText && shareButton(duel.shareText, common.share, ''),
      h('a', { class: 'button', href: '/duel' }, text.newDuel),
    ),
  );
}

/** @param {Api.Duel} duel */
function causeOfEnd({ me, opponent }) {
  if (me.resigned) return text.youResigned;
  if (opponent.resigned) return text.theyResigned;
  if (me.lives === 0) return text.youCrashedOut;
  return opponent.lives === 0 && text.theyCrashedOut;
}
