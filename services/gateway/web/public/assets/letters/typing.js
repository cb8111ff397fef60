// Typing a guess, on the screen's keyboard or a real one. A field that the eye does not see holds it,
// so that screen readers and input methods work as they do anywhere.

import { animationDelay, h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { load, save } from '../core/storage.js';
import { revealMs } from './grid.js';
import { keyboard } from './keyboard.js';

/** @import { Play } from './page.js' */
/** @typedef {Api.Schemas['letters.GuessResponse']} Reply */

const HARD_MODE_KEY = 'letters.hardMode';
const ROW_TURNS_MS = 1200;

/** @param {string} text */
const bareLetters = (text) =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replaceAll('đ', 'd')
    .replace(/[^a-z]/g, '');

/**
 * @param {Play} play
 * @param {import('../puzzles/guesser.js').Guesser<Play>} guesser
 * @param {import('./grid.js').Grid} grid
 * @param {AbortSignal} signal
 * @returns {import('../puzzles/shell.js').Controls<Play>}
 */
export function typing(play, guesser, grid, signal) {
  const words = messages.letters;
  const input = h('input', {
    type: 'text',
    name: 'word',
    inputmode: 'none',
    autocomplete: 'off',
    spellcheck: 'false',
    'aria-label': words.yourGuess(play.length),
    'data-first-focus': true,
  });
  const typed = () => bareLetters(input.value).slice(0, play.length);
  const keys = keyboard({
    type: (letter) => guesser.isSending || setText(typed() + letter),
    erase: () => guesser.isSending || setText(typed().slice(0, -1)),
    enter: submit,
  });
  const hardMode = h('input', { type: 'checkbox', checked: load(HARD_MODE_KEY) === true });
  hardMode.addEventListener('change', () => save(HARD_MODE_KEY, hardMode.checked));
  const hardModeLabel = h('label', { class: 'hard-mode' }, hardMode, words.hardMode);
  guesser.element.append(hardModeLabel);

  /** @param {string} text */
  function setText(text) {
    input.value = text.slice(0, play.length);
    drawTyped();
  }

  function drawTyped() {
    guesser.notice.clear();
    grid.type(typed());
  }

  /** @param {string} message */
  function refuse(message) {
    guesser.notice.say(message, 'bad');
    grid.shake();
  }

  function submit() {
    if (guesser.isSending || play.status !== 'playing') return;
    if (typed().length < play.length) refuse(words.tooShort(play.length));
    else guesser.send(play, { word: typed(), hardMode: hardMode.checked }, onReply);
  }

  /** @param {Reply} reply */
  function onReply({ outcome, breach, play: next }) {
    play = next;
    if (outcome === 'correct' || outcome === 'wrong') input.value = '';
    else if (breach) {
      refuse(words.breach(breach.letter.toUpperCase(), breach.position, breach.times));
    } else {
      refuse(
        outcome === 'already_guessed'
          ? messages.failures.already_guessed
          : messages.failures.not_a_word,
      );
    }
  }

  /** @param {Play} next */
  async function draw(next) {
    play = next;
    hardModeLabel.hidden = play.guessCount > 0;
    grid.type(typed());
    // The keys must not give a mark away before its tile has turned.
    await animationDelay(ROW_TURNS_MS);
    keys.remember(next);
  }

  /** @param {KeyboardEvent} event */
  function takeKey({ key, target, ctrlKey, metaKey, altKey }) {
    const isElsewhere =
      target instanceof Element && target.closest('dialog, select, input[type=text]');
    if (isElsewhere || ctrlKey || metaKey || altKey || !input.isConnected) return;
    const isOnControl = target instanceof Element && target.closest('a, button');
    if (key === 'Enter' && !isOnControl) submit();
    else if (key === 'Backspace' || /^\p{L}$/u.test(key)) input.focus({ preventScroll: true });
  }

  input.addEventListener('beforeinput', (event) => guesser.isSending && event.preventDefault());
  input.addEventListener('input', (event) => {
    // Rewriting the text would break an input method's word.
    if (event instanceof InputEvent && event.isComposing) drawTyped();
    else setText(typed());
  });
  document.addEventListener('keydown', takeKey, { signal });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  hardModeLabel.hidden = play.guessCount > 0;
  keys.remember(play);
  const element = h(
    'div',
    {},
    h('form', { class: 'visually-hidden', onsubmit }, input),
    guesser.element,
    keys.element,
  );
  return { element, draw, lingersMs: () => revealMs(play.length) };
}
