// One room or game against the computer, live.

import { announce, closeDialogs, fill, h } from '../core/dom.js';
import { keepFresh } from '../core/freshness.js';
import { messages } from '../core/language.js';
import { refresh } from '../core/router.js';
import { callAsPlayer } from '../core/session.js';
import { childController } from '../core/signals.js';
import { namePrompt } from '../leaderboards/name-prompt.js';
import { followRoom } from '../rooms/follow.js';
import { invitationCard } from '../rooms/panels.js';
import { fetchRoom, roomPath } from '../rooms/requests.js';
import { celebrate } from '../ui/celebration.js';
import { ConnectionNotice } from '../ui/notice.js';
import { showStage } from '../ui/stage.js';
import { gameEnding, meritOf, roundEnding } from './ending.js';
import { linkList } from './links.js';
import { boardLink } from './lobby.js';
import { describeChange, describeGoal, position } from './position.js';
import { showRefusal } from './refusal.js';
import { GAME, isAheadOf, isOver, isWatched } from './rules.js';
import { skipButton } from './skip.js';
import { WordForm } from './word-form.js';

/**
 * @param {string} code
 * @param {Api.Chain} chain
 * @param {AbortSignal} signal
 */
export function liveChain(code, chain, signal) {
  const path = roomPath(GAME, code);
  const playing = childController(signal);
  const connection = new ConnectionNotice();
  const form = new WordForm((word) => ({
    body: (requestId) => ({ word, requestId }),
    send: async (body) => showRefusal(form, word, await move('play', body)),
  }));
  const sendSkip = (/** @type {object} */ body) => move('skip', body);
  const skip = skipButton(form, () => chain, sendSkip, playing.signal);
  const standing = h('div', { class: 'chain-position' });
  const goal = h('small', { class: 'muted' });
  const history = h('div', { class: 'stack' });
  const table = h(
    'section',
    { class: 'card chain-table' },
    standing,
    !isWatched(chain) && [form.element, h('div', { class: 'spread goal' }, goal, skip.element)],
  );
  const stage = h('div', {}, isOver(chain) ? gameEnding(chain, signal) : table);

  /**
   * @param {'play' | 'skip'} action
   * @param {object} body
   */
  async function move(action, body) {
    /** @type {Api.ChainReply} */
    const reply = await callAsPlayer('POST', `${path}/${action}`, body);
    show(reply.chain);
    return reply;
  }

  /** @param {Api.Chain} next */
  function show(next) {
    // Replies and events can overtake each other.
    if (playing.signal.aborted || isAheadOf(chain, next)) return;
    const previous = chain;
    chain = next;
    if (JSON.stringify(chain) !== JSON.stringify(previous)) draw();
    if (isOver(chain)) {
      playing.abort();
      closeDialogs();
      showStage(stage, gameEnding(chain, signal));
    } else if (isAheadOf(chain, previous)) announce(describeChange(chain, previous));
    if (JSON.stringify(chain.ending) !== JSON.stringify(previous.ending)) celebrate(meritOf(chain));
  }

  /** Leaves the field in its place, with whatever is being typed. */
  function draw() {
    fill(standing, position(chain));
    form.follow(chain.nextSyllable);
    goal.textContent = describeGoal(chain);
    skip.draw();
    const ending = !isOver(chain) && chain.ending && roundEnding(chain.ending);
    const list = linkList(chain);
    // An ending leads until somebody follows the new opening.
    fill(history, chain.length === 1 ? [ending, list] : [list, ending]);
  }

  async function reload() {
    /** @type {Api.Chain | undefined} */
    const latest = await fetchRoom(GAME, code);
    if (latest) show(latest);
    else if (!signal.aborted) await refresh();
  }

  draw();
  if (isOver(chain)) playing.abort();
  keepFresh(playing.signal, reload);
  followRoom(`${path}/stream`, playing.signal, connection, show);
  const game = h('div', { class: 'stack' }, connection.element, stage, history);
  return chain.level ? game : h('div', { class: 'with-sidebar' }, game, sidebar(code));
}

/** @param {string} code */
function sidebar(code) {
  return h(
    'div',
    { class: 'stack' },
    invitationCard(GAME, code, messages.noitu.invitationIntro),
    namePrompt(messages.room),
    boardLink(),
  );
}
