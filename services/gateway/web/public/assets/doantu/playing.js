// A round in play.

import { Failure, failedWith, withRequestId } from '../core/api.js';
import { announce, fill, focusWithin, h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { refresh } from '../core/router.js';
import { callAsPlayer } from '../core/session.js';
import { confirmed } from '../ui/dialog.js';
import { TextForm } from '../ui/text-form.js';
import { button } from '../ui/widgets.js';
import { describeScore, wordList, wordRow } from './words.js';

const WARMEST_SHOWN = 15;
const MOST_GUESSES = 5000;

/**
 * @param {import('./round-page.js').Variant} variant
 * @param {Api.Round} round
 * @param {(ending: Api.Ending, isSolved: boolean) => void} onEnd
 */
export function playing({ game, language, starters }, round, onEnd) {
  const form = new TextForm({
    label: messages[game].yourGuess,
    action: messages.doantu.guess,
    isMove: true,
    onSubmit: guess,
    attributes: { lang: language },
  });
  const tally = h('b', { class: 'grow' });
  const board = h('div', { class: 'stack' });
  /**
   * Every guess, once the player has asked for the rest.
   * @type {Api.ScoredWord[] | undefined}
   */
  let all;

  /**
   * @template Reply
   * @param {string} action
   * @param {{ word?: string }} [body]
   * @returns {Promise<Reply>}
   */
  function move(action, body) {
    const path = `/api/${game}/${action}`;
    return withRequestId(`${path} ${body?.word}`, (requestId) =>
      callAsPlayer('POST', path, { ...body, requestId }),
    );
  }

  /** @param {string} word */
  async function guess(word) {
    await receive(await move('guess', { word }));
  }

  async function hint() {
    if (round.hintCount > 0 || (await confirmed(messages.doantu.hintQuestion))) {
      await form.notice.attempt(async () => receive(await move('hint')));
    }
  }

  async function giveUp() {
    if (!(await confirmed(messages.doantu.giveUpQuestion))) return;
    await form.notice.attempt(async () => {
      try {
        onEnd(await move('giveup'), false);
      } catch (error) {
        if (!failedWith(error, 'no_round')) throw error;
        await refresh();
      }
    });
  }

  /** @param {Api.GuessReply & Api.HintReply} reply */
  async function receive({ outcome, ending, ...reply }) {
    if (ending) return onEnd(ending, true);
    if (outcome === 'not_in_vocabulary') throw new Failure(400, { error: outcome });
    const word = reply.guess ?? reply.hint;
    const isOneMore = total(reply.round) === total(round) + Number(outcome === 'scored');
    if (!isOneMore) all = undefined;
    else if (all && word && outcome === 'scored') {
      all = [...all, word].sort((first, second) => second.similarity - first.similarity);
    }
    round = reply.round;
    draw(word);
    if (outcome === 'already_guessed') form.notice.say(`🔁 ${messages.failures.already_guessed}`);
    if (outcome === 'round_dropped') form.notice.say(messages.doantu.dropped);
    return word && announce(describeScore(word));
  }

  async function showRest() {
    /** @type {Api.GuessList} */
    const page = await callAsPlayer('GET', `/api/${game}/guesses?limit=${MOST_GUESSES}`);
    all = page.guesses;
    draw();
  }

  /** @param {Api.ScoredWord} [latest] A repeat is pinned as the latest too. */
  function draw(latest = round.guesses.find((word) => word.number === total(round))) {
    tally.textContent = messages.doantu.tally(round.guessCount, round.hintCount);
    if (!latest) return fill(board, opening());
    const shown = all ?? round.guesses.slice(0, WARMEST_SHOWN);
    const rest = total(round) - shown.length;
    return fill(
      board,
      h(
        'ol',
        { class: 'pinned', 'aria-label': messages.doantu.latest },
        wordRow(latest, language, true),
      ),
      wordList(
        messages.doantu.guesses,
        shown.map((word) => wordRow(word, language, word.number === latest.number)),
      ),
      rest > 0 && button(messages.doantu.showRest(rest), () => attemptAndRefocus(showRest)),
    );
  }

  /**
   * For a button that its own action removes, and the focus with it.
   * @param {() => Promise<void>} action
   */
  async function attemptAndRefocus(action) {
    await form.notice.attempt(action);
    focusWithin(element);
  }

  function opening() {
    const starter = (/** @type {string} */ word) =>
      button(word, () => attemptAndRefocus(() => guess(word)), 'small');
    const words = h(
      'div',
      { class: 'actions', role: 'group', 'aria-label': messages.doantu.starters },
      starters.map(starter),
    );
    for (const word of words.children) word.setAttribute('lang', language);
    return h(
      'div',
      { class: 'card centred' },
      h('p', { class: 'muted' }, messages.doantu.opening),
      words,
    );
  }

  draw();
  const tools = h(
    'div',
    { class: 'spread' },
    tally,
    button(messages.doantu.hint, hint, 'quiet'),
    button(messages.doantu.giveUp, giveUp, 'quiet'),
  );
  const element = h('div', { class: 'round' }, tools, form.element, board);
  return element;
}

/** @param {Api.Round} round */
const total = (round) => round.guessCount + round.hintCount;
