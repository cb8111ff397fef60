// A round in play.

import { announce, focusWithin, h } from '../core/dom.js';
import { catchUp } from '../core/freshness.js';
import { messages } from '../core/language.js';
import { confirmed } from '../ui/dialog.js';
import { showToast } from '../ui/toast.js';
import { button } from '../ui/widgets.js';
import { GuessBoard } from './board.js';
import { GuessForm, roundMove } from './guess-form.js';
import { describeScore, wordButtons } from './words.js';

/**
 * @template {Api.Round} Round
 * @param {import('./round-view.js').PlayOptions} options
 * @param {Round} round
 * @param {(state: import('./round-view.js').RoundState<Round>) => void} show
 */
export function playing(options, round, show) {
  const { variant, path, fields, isWatching, note } = options;
  const destination = { path, fields: { ...fields, roundId: round.roundId } };
  const form = new GuessForm(variant, destination, receive, !isWatching);
  form.element.classList.toggle('watching', Boolean(isWatching));
  const tally = h('b');
  const board = new GuessBoard(round, opening(), options);

  async function hint() {
    const question = { ...messages.doantu.hintQuestion, warning: options.hintWarning };
    if (round.hintCount === 0 && !(await confirmed(question))) return;
    form.make({ key: `hint ${round.hintCount}`, ...roundMove(destination, 'hint', receive) });
  }

  async function giveUp() {
    const { giveUpWarning: warning = '' } = options;
    if (!(await confirmed({ ...messages.doantu.giveUpQuestion, warning }))) return;
    const showEnding = (/** @type {Api.Ending} */ ending) => show({ round, ending });
    form.make({ key: 'give up', ...roundMove(destination, 'giveup', showEnding) });
  }

  /** @param {Api.GuessReply & Api.HintReply & { round: Round & { status?: string } }} reply */
  async function receive({ outcome, ending, round: next, guess, hint: hinted }) {
    // A daily round that has ended elsewhere still scores the word, but sends no ending.
    if (!ending && next.status && next.status !== 'playing') {
      await catchUp();
      return;
    }
    const word = guess ?? hinted;
    if (word && outcome === 'scored') board.add(word);
    show({ round: next, ending });
    if (outcome === 'round_dropped') showToast(messages.doantu.dropped);
    if (ending || !word) return;
    board.pin(word);
    announce(describeScore(word));
    if (outcome === 'already_guessed') form.notice.say(`🔁 ${describeRepeat(word)}`);
  }

  /** @param {Round} next */
  function draw(next) {
    round = next;
    tally.textContent = messages.doantu.tally(round.guessCount, round.hintCount);
    board.show(round);
  }

  /** @param {string} word */
  async function start(word) {
    await form.play(word);
    focusWithin(element);
  }

  function opening() {
    const { starters, language } = variant;
    return h(
      'div',
      { class: 'card centred' },
      h('p', { class: 'muted' }, isWatching ? messages.room.noGuesses : messages.doantu.opening),
      !isWatching && wordButtons(messages.doantu.starters, starters, language, start),
    );
  }

  draw(round);
  const tools = h(
    'div',
    { class: 'spread round-tools' },
    h('p', { class: 'grow' }, tally, note),
    button(messages.doantu.hint, hint, 'quiet'),
    options.giveUpWarning && button(messages.doantu.giveUp, giveUp, 'quiet'),
  );
  const element = h('div', { class: 'round' }, tools, form.element, board.element);
  return { element, draw };
}

/** @param {Api.ScoredWord} word */
function describeRepeat({ isMine }) {
  return isMine === false ? messages.room.alreadyGuessed : messages.failures.already_guessed;
}
