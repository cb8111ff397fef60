// A Daily Challenge in play.

import { animationDelay, announce, fill, h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { rememberWordLanguage } from '../core/word-language.js';
import { BoardView } from '../snake/board.js';
import { WordInput } from '../snake/word-input.js';
import { describePlay, playList } from '../snake/widgets.js';
import { confirmed } from '../ui/dialog.js';
import { hearts } from '../ui/hearts.js';
import { button, figures } from '../ui/widgets.js';
import { record, wordsOf } from './requests.js';

const WORDS = 12;
const LAST_LOOK_MS = 800;

/**
 * @param {Api.Challenge} challenge
 * @param {Api.Replay} game
 * @param {HTMLElement} bestWords
 * @param {(game: Api.Replay, hasEnded: boolean) => void} onMove
 */
export function playing(challenge, game, bestWords, onMove) {
  const view = new BoardView(game.board);
  const wordInput = new WordInput(view, game.board, challenge.language, (word) => ({
    body: () => [...wordsOf(game), word],
    send: play,
  }));
  const status = h('div', { class: 'status' });
  const history = h('div');
  const stopButton = button(messages.challenge.stop, stop, 'quiet');

  /** @param {string[]} wordHistory */
  async function play(wordHistory) {
    const next = await record(challenge, { wordHistory });
    const before = game.board;
    game = next;
    onMove(game, false);
    rememberWordLanguage(challenge.language);
    const last = game.plays[game.plays.length - 1];
    const animation = view.animate(before, last, game.board);
    wordInput.startFrom(game.board);
    draw();
    const lives = messages.snake.livesLeft(game.lives);
    announce(`${describePlay(last)}. ${messages.snake.score} ${game.score}, ${lives}`);
    if (!game.over) return;
    await animation;
    await animationDelay(LAST_LOOK_MS);
    onMove(game, true);
  }

  async function stop() {
    if (!(await confirmed(messages.challenge.stopQuestion))) return;
    wordInput.form.make({ key: 'stop', body: () => wordsOf(game), send: end });
  }

  /** @param {string[]} wordHistory */
  async function end(wordHistory) {
    onMove(await record(challenge, { wordHistory, isEnded: true }), true);
  }

  function draw() {
    const word = `${Math.min(game.plays.length + 1, WORDS)}/${WORDS}`;
    fill(
      status,
      figures(
        [messages.snake.score, game.score],
        [messages.challenge.par, challenge.par],
        [messages.challenge.word, word],
        [messages.snake.lives, hearts(game.lives)],
      ),
    );
    fill(history, playList(game.plays, challenge.language));
    history.hidden = game.plays.length === 0;
    stopButton.hidden = game.plays.length === 0;
  }

  draw();
  const playArea = h('div', { class: 'play-area' }, view.element, wordInput.element);
  return h(
    'div',
    { class: 'arena' },
    status,
    playArea,
    h('div', { class: 'stack aside' }, history, letterValues(challenge), stopButton, bestWords),
  );
}

/** @param {Api.Challenge} challenge */
function letterValues({ rarities }) {
  const letters = Object.keys(rarities).sort();
  const tiles = letters.map((letter) =>
    h('li', {}, letter.toUpperCase(), h('sub', {}, rarities[letter])),
  );
  return h(
    'section',
    { class: 'card' },
    h('h2', { class: 'eyebrow' }, messages.challenge.letterValues),
    h('ul', { class: 'letters' }, tiles),
  );
}
