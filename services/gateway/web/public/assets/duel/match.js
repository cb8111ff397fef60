// One duel, live.

import { Failure } from '../core/api.js';
import {
  animationDelay,
  announce,
  closeDialogs,
  fill,
  focusWithin,
  h,
  reveal,
} from '../core/dom.js';
import { keepFresh } from '../core/freshness.js';
import { messages } from '../core/language.js';
import { drawTitle } from '../core/router.js';
import { callAsPlayer } from '../core/session.js';
import { repeat } from '../core/signals.js';
import { subscribe } from '../core/stream.js';
import { BoardView } from '../snake/board.js';
import { WordInput } from '../snake/word-input.js';
import { describePlay } from '../snake/widgets.js';
import { celebrate } from '../ui/celebration.js';
import { confirmed } from '../ui/dialog.js';
import { invitationCard } from '../ui/invitation.js';
import { ConnectionNotice, Notice } from '../ui/notice.js';
import { button } from '../ui/widgets.js';
import { rematchInvitation } from './invitation.js';
import { describeStatus, opponentName } from './labels.js';
import { scoreboard, turnList, waitingCard } from './panels.js';
import { callOff, enterDuel } from './requests.js';
import { resultCard } from './result.js';

const BETWEEN_TURNS_MS = 450;
/** Of a win. One over a friend is worth as much as the hardest. */
const MERITS = { easy: 0.3, normal: 0.6, hard: 1 };
/** A hidden tab has no stream, but its title should still call the player to their turn. */
const HIDDEN_POLL_MS = 5000;

/**
 * Replies and events can overtake each other; this never falls as a duel goes on.
 * @param {Api.Duel} duel
 */
function progress({ status, turn }) {
  if (status === 'waiting' || status === 'cancelled') return 0;
  return status === 'playing' ? turn : turn + 1;
}

/**
 * @param {Api.Duel} duel
 * @param {PageContext} context
 */
export function match(duel, { signal, shown: pageShown }) {
  const path = `/api/duels/${duel.duelId}`;
  const view = new BoardView(duel.board);
  const wordInput = new WordInput(view, duel.board, duel.language, (word) => ({
    body: () => ({ turn: duel.turn, word }),
    send: sendWord,
  }));
  const status = h('div', { class: 'status' });
  const turns = h('div');
  const connection = new ConnectionNotice();
  const notice = new Notice();
  const resignButton = button(messages.duel.resign, askToResign, 'quiet');
  const playArea = h('div', { class: 'play-area' }, view.element, wordInput.element);
  const aside = h('div', { class: 'stack aside' }, turns, resignButton, notice.element);
  const arena = h('div', { class: 'arena' }, status, playArea, aside);
  /** Each change is shown once the one before has finished moving. */
  let showing = Promise.resolve();
  let isToldToWait = false;

  /**
   * @param {object} body
   * @param {boolean} isRetry The stream may have shown the word's own turn since.
   */
  async function sendWord(body, isRetry) {
    isToldToWait = !isRetry && duel.status === 'playing' && !duel.myTurn;
    if (isToldToWait) throw new Failure(409, { error: 'not_your_turn' });
    receive(await callAsPlayer('POST', `${path}/words`, body));
  }

  async function askToResign() {
    if (await confirmed(messages.duel.resignQuestion)) await notice.attempt(resign);
  }

  async function resign() {
    receive(await callAsPlayer('POST', `${path}/resign`));
  }

  async function withdraw() {
    receive(await callOff(duel.duelId));
  }

  async function update() {
    const before = duel;
    const fresh = await callAsPlayer('GET', path);
    if (duel === before) receive(/** @type {Api.Duel} */ (fresh));
  }

  /** @param {Api.Duel} next */
  function receive(next) {
    if (progress(next) < progress(duel) || JSON.stringify(next) === JSON.stringify(duel)) return;
    const previous = duel;
    duel = next;
    wordInput.startFrom(next.board);
    showing = showing.then(() => showChange(previous, next));
  }

  /**
   * @param {Api.Duel} previous
   * @param {Api.Duel} next
   */
  async function showChange(previous, next) {
    const news = [];
    let before = previous.board;
    for (const turn of next.turns.slice(previous.turns.length)) {
      if (news.length > 0) await animationDelay(BETWEEN_TURNS_MS);
      if (turn.play) await view.animate(before, turn.play, turn.board, turn.mine);
      const player = turn.mine ? messages.duel.you : opponentName(next);
      news.push(`${player}, ${turn.play ? describePlay(turn.play) : messages.duel.missed}`);
      before = turn.board;
    }
    if (signal.aborted) return;
    if (news.length === 0) view.show(next.board);
    draw(next);
    signalInTitle();
    announce([...news, describeStatus(next)].join('. '));
    if (next.myTurn && isToldToWait) wordInput.form.failures.clear();
    if (next.status === 'playing' && previous.status === 'playing') return;
    if (previous.status === 'playing') closeDialogs();
    if (previous.status === 'playing' && next.status === 'won') {
      celebrate(MERITS[next.level ?? 'hard']);
    }
    focusWithin(next.status === 'playing' ? playArea : status);
    reveal(status);
  }

  function signalInTitle() {
    const isAwaited = duel.myTurn || duel.rematchOffer === 'theirs';
    const news = duel.myTurn ? messages.duel.yourTurn : messages.duel.rematchOffered;
    drawTitle(isAwaited && !duel.level ? `● ${news}` : undefined);
  }

  /** @param {Api.Duel} shown */
  function draw(shown) {
    const isPlaying = shown.status === 'playing';
    fill(status, cardsOf(shown), progress(shown) > 0 && scoreboard(shown));
    fill(turns, turnList(shown));
    wordInput.element.hidden = !isPlaying;
    resignButton.hidden = !isPlaying;
    wordInput.form.button.setAttribute('aria-disabled', String(!shown.myTurn));
    arena.dataset.status = shown.status;
  }

  /** @param {Api.Duel} shown */
  function cardsOf(shown) {
    if (shown.status === 'playing') return [];
    const offer = shown.rematchOffer === 'theirs' && offerCard(shown);
    if (shown.status === 'waiting') return [offer || waitingCard(shown, withdraw)];
    return [resultCard(shown), offer];
  }

  /** @param {Api.Duel} shown */
  function offerCard(shown) {
    const rematchId = shown.status === 'waiting' ? shown.duelId : shown.rematchId;
    const accept = () => enterDuel(`/api/duels/${rematchId}/accept`);
    const decline = () => callOff(rematchId).then(update);
    return invitationCard(rematchInvitation(shown, { accept, decline }));
  }

  draw(duel);
  pageShown.then(signalInTitle);
  keepFresh(signal, update);
  repeat(HIDDEN_POLL_MS, signal, () => {
    const awaitsOpponent = ['waiting', 'playing'].includes(duel.status) && !duel.myTurn;
    if (document.hidden && awaitsOpponent) update().catch(() => {});
  });
  const onEvent = (/** @type {Api.Duel} */ next) => {
    connection.clear();
    receive(next);
  };
  // The AI answers in the reply to each word, but the stream also brings moves made on another
  // device.
  subscribe(`${path}/stream`, signal, onEvent, (failure, retryNow) =>
    connection.fail(failure, retryNow),
  );
  return h('div', { class: 'stack' }, connection.element, arena);
}
