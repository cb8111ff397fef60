// One duel, live.

import { Failure } from '../core/api.js';
import { announce, beat, fill, focusWithin, h } from '../core/dom.js';
import { callAsPlayer } from '../core/session.js';
import { follow } from '../core/stream.js';
import { BoardView } from '../snake/board.js';
import { Helm } from '../snake/helm.js';
import { tellPlay } from '../snake/pieces.js';
import { confirmed } from '../ui/dialog.js';
import { Notice } from '../ui/failure.js';
import { button } from '../ui/widgets.js';
import { outcomeCard, scoreboard, turnList, waitingCard } from './panels.js';
import { enterDuel } from './requests.js';
import { opponentName, tellStatus, text } from './text.js';

const BETWEEN_TURNS_MS = 450;

/**
 * Replies and events can overtake each other; this only ever rises as a duel goes on.
 * @param {Api.Duel} duel
 */
function progress({ status, turn, rematchId }) {
  const hasEnded = status !== 'waiting' && status !== 'playing';
  return status === 'waiting' ? 0 : turn + Number(hasEnded) + Number(rematchId !== undefined);
}

/** @param {Api.Duel} duel @param {AbortSignal} signal */
export function match(duel, signal) {
  const path = `/api/duels/${duel.duelId}`;
  const view = new BoardView(duel.board);
  const helm = new Helm(view, duel.board, duel.language, play);
  const [status, panel, turns] = [h('div', { class: 'status' }), h('div', { class: 'stack' }), h('div')];
  const [connection, notice] = [new Notice(), new Notice()];
  const resignButton = button(text.resign, async () => (await confirmed(text.resignQuestion)) && resign(), 'quiet');
  const table = h('div', { class: 'table' }, view.element, helm.element, connection.element);
  const element = h(
    'div',
    { class: 'arena' },
    status,
    table,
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
    helm.startFrom(next.board);
    showing = showing.then(() => showChange(previous, next));
  }

  /** @param {Api.Duel} previous @param {Api.Duel} next */
  async function showChange(previous, next) {
    const news = [];
    let before = previous.board;
    for (const turn of next.turns.slice(previous.turns.length)) {
      if (news.length > 0) await beat(BETWEEN_TURNS_MS);
      if (turn.play) await view.animate(before, turn.play, turn.board, turn.mine);
      news.push(`${turn.mine ? text.you : opponentName(next)}, ${turn.play ? tellPlay(turn.play) : text.missed}`);
      before = turn.board;
    }
    if (signal.aborted) return;
    draw(next);
    announce([...news, tellStatus(next)].join('. '));
    if (next.myTurn && !helm.form.notice.offersRetry) helm.form.notice.clear();
    if (next.status !== 'playing' || previous.status === 'waiting')
      focusWithin(next.status === 'playing' ? table : panel);
  }

  /** @param {Api.Duel} shown */
  function draw(shown) {
    const [isWaiting, isPlaying] = [shown.status === 'waiting', shown.status === 'playing'];
    const rematch = () => notice.attempt(() => enterDuel(`${path}/rematch`));
    fill(panel, isWaiting ? waitingCard(shown, resign) : !isPlaying && outcomeCard(shown, rematch));
    fill(status, !isPlaying && panel, ...(isWaiting ? [] : scoreboard(shown)));
    fill(turns, turnList(shown));
    helm.element.hidden = resignButton.hidden = !isPlaying;
    helm.form.button.setAttribute('aria-disabled', String(!shown.myTurn));
    element.dataset.status = shown.status;
  }

  draw(duel);
  const onEvent = (/** @type {Api.Duel} */ next) => {
    connection.clear();
    receive(next);
  };
  // The AI answers in the reply to each word, but the stream also brings moves made on another device.
  follow(`${path}/stream`, signal, onEvent, (failure, retryNow) => connection.fail(failure, retryNow));
  return element;
}
