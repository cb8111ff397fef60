// A round in play.

import { Failure } from '../core/api.js';
import { announce, fill, focusWithin, h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { callAsPlayer } from '../core/session.js';
import { confirmed } from '../ui/dialog.js';
import { MoveForm } from '../ui/move-form.js';
import { Notice } from '../ui/notice.js';
import { showToast } from '../ui/toast.js';
import { button } from '../ui/widgets.js';
import { describeScore, wordList, wordRow } from './words.js';

const WARMEST_SHOWN = 15;
const MOST_GUESSES = 5000;

/**
 * @param {import('./round-page.js').Variant} variant
 * @param {Api.Round} round
 * @param {(latest: Api.LatestRound) => void} show
 */
export function playing({ game, language, starters }, round, show) {
  const { roundId } = round;
  const form = new MoveForm({
    label: messages[game].yourGuess,
    action: messages.doantu.guess,
    moveOf: (word) => move('guess', receive, word),
    attributes: { lang: language },
  });
  const tally = h('b', { class: 'grow' });
  const board = h('div', { class: 'stack' });
  const restNotice = new Notice();
  /**
   * Every guess, once the player has asked for the rest.
   * @type {Api.ScoredWord[] | undefined}
   */
  let all;

  /**
   * @template Reply
   * @param {string} action
   * @param {(reply: Reply) => void} onReply
   * @param {string} [word]
   * @returns {Omit<import('../core/moves.js').Move, 'key'>}
   */
  function move(action, onReply, word) {
    return {
      body: (requestId) => ({ word, roundId, requestId }),
      send: async (body) => onReply(await callAsPlayer('POST', `/api/${game}/${action}`, body)),
    };
  }

  async function hint() {
    if (round.hintCount === 0 && !(await confirmed(messages.doantu.hintQuestion))) return;
    form.make({ key: `hint ${round.hintCount}`, ...move('hint', receive) });
  }

  async function giveUp() {
    if (!(await confirmed(messages.doantu.giveUpQuestion))) return;
    const showEnding = (/** @type {Api.Ending} */ ending) => show({ round, ending });
    form.make({ key: 'give up', ...move('giveup', showEnding) });
  }

  /** @param {Api.GuessReply & Api.HintReply} reply */
  function receive({ outcome, ending, round: next, guess, hint: hinted }) {
    const word = guess ?? hinted;
    if (all && word && outcome === 'scored' && total(next) > total(round)) {
      all = [...all, word].sort((first, second) => second.similarity - first.similarity);
    }
    show({ round: next, ending });
    if (outcome === 'not_in_vocabulary') throw new Failure(400, { error: outcome });
    if (outcome === 'round_dropped') showToast(messages.doantu.dropped);
    if (ending || !word) return;
    announce(describeScore(word));
    if (outcome !== 'already_guessed') return;
    drawBoard(word);
    form.notice.say(`🔁 ${messages.failures.already_guessed}`);
  }

  /** @param {Api.Round} next */
  function draw(next) {
    if (total(next) <= total(round)) return;
    round = next;
    // Guesses were made elsewhere, so the whole list is no longer whole.
    if (all?.length !== total(round)) all = undefined;
    drawBoard();
  }

  async function showRest() {
    /** @type {Api.GuessList} */
    const page = await callAsPlayer('GET', `/api/${game}/guesses?limit=${MOST_GUESSES}`);
    all = page.guesses;
    drawBoard();
    // The button that had the focus is gone.
    focusWithin(element);
  }

  /** @param {Api.ScoredWord} [latest] A repeat is pinned as the latest too. */
  function drawBoard(latest = round.guesses.find((word) => word.number === total(round))) {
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
      rest > 0 && button(messages.doantu.showRest(rest), () => restNotice.attempt(showRest)),
    );
  }

  /** @param {string} word */
  async function start(word) {
    await form.play(word);
    focusWithin(element);
  }

  function opening() {
    const starter = (/** @type {string} */ word) => button(word, () => start(word), 'small');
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

  drawBoard();
  const tools = h(
    'div',
    { class: 'spread' },
    tally,
    button(messages.doantu.hint, hint, 'quiet'),
    button(messages.doantu.giveUp, giveUp, 'quiet'),
  );
  const element = h('div', { class: 'round' }, tools, form.element, board, restNotice.element);
  return { element, draw };
}

/** @param {Api.Round} round */
const total = (round) => round.guessCount + round.hintCount;
