// One room, live.

import { announce, fill, h } from '../../core/dom.js';
import { keepFresh } from '../../core/freshness.js';
import { messages } from '../../core/language.js';
import { refresh } from '../../core/router.js';
import { childController } from '../../core/signals.js';
import { namePrompt } from '../../leaderboards/name-prompt.js';
import { followRoom } from '../../rooms/follow.js';
import { invitationCard } from '../../rooms/panels.js';
import { roomPath } from '../../rooms/requests.js';
import { ConnectionNotice } from '../../ui/notice.js';
import { card } from '../../ui/widgets.js';
import { latestGuess, loadAllGuesses, movesIn } from '../board.js';
import { RoundView, stateOf } from '../round-view.js';
import { describeScore, playerOf } from '../words.js';
import { applyChanges } from './changes.js';
import { roomEnding } from './ending.js';
import { nextRound } from './next-round.js';
import { invitationBar, playerList } from './panels.js';
import { loadRoom } from './requests.js';

/**
 * @param {import('../variants.js').Variant} variant
 * @param {import('../round-view.js').RoundState<Api.Room>} first
 * @param {AbortSignal} signal
 */
export function liveRoom(variant, first, signal) {
  const { game } = variant;
  const { code, isWordChosen } = first.round;
  const path = roomPath(game, code);
  const isMaker = first.round.players.some((player) => player.isMe && player.isMaker);
  /** @type {Api.Room} */
  let streamed = first.round;
  const connection = new ConnectionNotice();
  const stream = childController(signal);
  const headcount = h('small', { class: 'muted' });
  const players = h('div');
  const bar = invitationBar(variant, first.round);
  const invitation = h(
    'div',
    { class: 'stack' },
    invitationCard(game, code),
    namePrompt(messages.room),
  );
  const next = nextRound(game, code, signal);
  const view = new RoundView(first, signal, {
    variant,
    path,
    load,
    loadAllGuesses: () => loadAllGuesses(path),
    hintWarning: messages.room.hintWarning,
    giveUpWarning: isMaker ? messages.room.giveUpWarning : undefined,
    isWatching: isMaker && isWordChosen,
    listTitle: messages.room.guesses,
    note: headcount,
    drawEnding: (round, ending) => roomEnding(variant, round, ending, next.element),
    onChange(round, previous) {
      drawRoom();
      if (movesIn(round) > movesIn(previous) && !view.state.ending) announceLatest(round);
    },
  });

  /** @returns {Promise<typeof first>} */
  async function load() {
    const state = await loadRoom(game, code);
    if (!state && !signal.aborted) await refresh();
    return state ?? view.state;
  }

  function drawRoom() {
    const { round, ending } = view.state;
    headcount.textContent = messages.leaderboards.total(round.players.length);
    fill(players, playerList(round));
    next.draw(round);
    bar.hidden = Boolean(ending);
    invitation.hidden = Boolean(ending);
  }

  /** @param {Api.Room & { ending?: Api.Ending }} event */
  function onEvent(event) {
    const whole = applyChanges(streamed, event);
    streamed = whole;
    view.show(stateOf(whole));
    if (event.nextCode) stream.abort();
  }

  drawRoom();
  keepFresh(signal, () => view.update());
  if (!first.round.nextCode) {
    followRoom(`${path}/stream?changes=true`, stream.signal, connection, onEvent);
  }
  return h(
    'div',
    { class: 'with-sidebar' },
    h('div', { class: 'stack' }, connection.element, bar, view.element),
    h('div', { class: 'stack' }, card(messages.room.players, players), invitation),
  );
}

/**
 * The player's own guess is announced with its reply.
 * @param {Api.Room} room
 */
function announceLatest(room) {
  const word = latestGuess(room);
  if (word && !word.isMine) announce(`${playerOf(word)}, ${describeScore(word)}`);
}
