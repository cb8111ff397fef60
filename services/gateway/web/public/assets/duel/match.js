// One duel, live.

import { Failure } from '../core/api.js';
import { animationDelay, announce, fill, focusWithin, h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { callAsPlayer } from '../core/session.js';
import { subscribe } from '../core/stream.js';
import { BoardView } from '../snake/board.js';
import { WordInput } from '../snake/word-input.js';
import { describePlay } from '../snake/widgets.js';
import { confirmed } from '../ui/dialog.js';
import { Notice } from '../ui/failure.js';
import { button } from '../ui/widgets.js';
import { outcomeCard, scoreboard, turnList, waitingCard } from './panels.js';
import { enterDuel } from './requests.js';
import { describeStatus, opponentName } from './labels.js';

const BETWEEN_TURNS_MS = 450;

/**
 * Replies and events can overtake each other; this only ever rises as a duel goes on.
 * @param {Api.Duel} duel
 */
function progress({ status, turn, rematchId }) {
  const hasEnded = status !== 'waiting' && status !== 'playing';
  return status === 'waiting' ? 0 : turn + Number(hasEnded) + Number(rematchId !== undefined);
}

/**
 * @param {Api.Duel} duel
 * @param {AbortSignal} signal
 */
export function match(duel, signal) {
  const path = `/api/duels/${duel.duelId}`;
  const view = new BoardView(duel.board);
  const wordInput = new WordInput(view, duel.board, duel.language, play);
  const status = h('div', { class: 'status' });
  const panel = h('div', { class: 'stack' });
  const turns = h('div');
  const connection = new Notice();
  const notice = new Notice();
  const resignButton = button(
    messages.duel.resign,
    async () => (await confirmed(messages.duel.resignQuestion)) && resign(),
    'quiet',
  );
  const playArea = h(
    'div',
    { class: 'play-area' },
    view.element,
    wordInput.element,
    connection.element,
  );
  const element = h(
    'div',
    { class: 'arena' },
    status,
    playArea,
    h('div', { class: 'stack aside' }, notice.element, turns, resignButton),
  );
  /** Each change is shown once the one before has finished moving. */
  let showing = Promise.resolve();
  /**
   * A word is sent again with its own turn, though the stream may have shown later ones.
   * @type {{ turn: number, word: string } | undefined}
   */
  let unanswered;

  /** @param {string} word */
  async function play(word) {
    const isRetry = unanswered?.word === word;
    if (!duel.myTurn && !isRetry) throw new Failure(409, { error: 'wrong_turn' });
    if (!isRetry) unanswered = { turn: duel.turn, word };
    try {
      receive(await callAsPlayer('POST', `${path}/words`, unanswered));
      unanswered = undefined;
    } catch (error) {
      if (error instanceof Failure && !error.isTransient) unanswered = undefined;
      throw error;
    }
  }

  function resign() {
    return notice.attempt(async () => receive(await callAsPlayer('POST', `${path}/resign`)));
  }

  /** @param {Api.Duel} next */
  function receive(next) {
    if (progress(next) <= progress(duel)) return;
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
    draw(next);
    announce([...news, describeStatus(next)].join('. '));
    if (next.myTurn && !wordInput.form.notice.offersRetry) wordInput.form.notice.clear();
    if (next.status !== 'playing' || previous.status === 'waiting') {
      focusWithin(next.status === 'playing' ? playArea : panel);
    }
  }

  /** @param {Api.Duel} shown */
  function draw(shown) {
    const isWaiting = shown.status === 'waiting';
    const isPlaying = shown.status === 'playing';
    const rematch = () => notice.attempt(() => enterDuel(`${path}/rematch`));
    fill(panel, isWaiting ? waitingCard(shown, resign) : !isPlaying && outcomeCard(shown, rematch));
    fill(status, !isPlaying && panel, ...(isWaiting ? [] : scoreboard(shown)));
    fill(turns, turnList(shown));
    wordInput.element.hidden = !isPlaying;
    resignButton.hidden = !isPlaying;
    wordInput.form.button.setAttribute('aria-disabled', String(!shown.myTurn));
    element.dataset.status = shown.status;
  }

  draw(duel);
  const onEvent = (/** @type {Api.Duel} */ next) => {
    connection.clear();
    receive(next);
  };
  // The AI answers in the reply to each word, but the stream also brings moves made on another
  // device.
  subscribe(`${path}/stream`, signal, onEvent, (failure, retryNow) =>
    connection.fail(failure, retryNow),
  );
  return element;
}
