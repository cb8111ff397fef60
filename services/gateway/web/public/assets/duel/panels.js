// What stands around a duel's board.

import { h, screenReaderOnly } from '../core/dom.js';
import { messages } from '../core/language.js';
import { now, publicLink } from '../core/session.js';
import { playLine } from '../snake/widgets.js';
import { hearts } from '../ui/hearts.js';
import { countdown } from '../ui/countdown.js';
import { Notice } from '../ui/notice.js';
import { linkField, shareButton } from '../ui/share.js';
import { button } from '../ui/widgets.js';
import { describeStatus, opponentName } from './labels.js';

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
  const playerScore = ({ score, lives }, name, style, isMoving) =>
    h(
      'div',
      { class: `player-score ${style}`, 'data-moving': isMoving },
      h('bdi', {}, name),
      h('b', {}, score),
      hearts(lives),
    );
  return [
    h(
      'div',
      { class: 'scoreboard' },
      playerScore(duel.me, messages.duel.you, 'own', duel.myTurn),
      playerScore(duel.opponent, opponentName(duel), 'opponent', isPlaying && !duel.myTurn),
    ),
    isPlaying &&
      h(
        'p',
        { class: 'spread turn' },
        h('b', {}, describeStatus(duel)),
        duel.deadline !== undefined && countdown(duel.deadline),
        h('span', { class: 'muted' }, describeTurn(duel)),
      ),
  ];
}

/**
 * A first turn may last a day, since its player may be away when the other accepts.
 * @param {Api.Duel} duel
 */
function describeTurn({ turn, deadline = 0, turnSeconds = 0 }) {
  const isWaitedFor = deadline - now() > 2 * turnSeconds * 1000;
  return isWaitedFor
    ? messages.duel.clockWaits
    : messages.duel.word(Math.ceil(turn / 2), WORDS_EACH);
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
      h('span', { class: mine ? 'dot own' : 'dot opponent' }),
      screenReaderOnly(`${mine ? messages.duel.you : opponentName(duel)}: `),
      play ? playLine(play, duel.language) : h('i', { class: 'grow muted' }, messages.duel.missed),
    ),
  );
  return (
    rows.length > 0 &&
    h(
      'ol',
      { class: 'rows plays turns', reversed: true, 'aria-label': messages.snake.words },
      rows.reverse(),
    )
  );
}

/**
 * @param {Api.Duel} duel
 * @param {() => Promise<void>} withdraw
 */
export function waitingCard({ inviteCode }, withdraw) {
  const notice = new Notice();
  const link = publicLink(`/duel?join=${inviteCode}`);
  return h(
    'section',
    { class: 'card centred' },
    h('h2', {}, inviteCode ? messages.duel.waiting : messages.duel.waitingRematch),
    inviteCode && [
      h('p', { class: 'muted' }, messages.duel.waitingIntro),
      linkField(link),
      h('p', {}, `${messages.invitation.code}: `, h('code', {}, inviteCode)),
    ],
    h(
      'div',
      { class: 'actions' },
      inviteCode && shareButton(link, messages.duel.shareLink),
      button(messages.duel.withdraw, () => notice.attempt(withdraw)),
    ),
    notice.element,
  );
}
