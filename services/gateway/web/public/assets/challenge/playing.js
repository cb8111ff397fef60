// A Daily Challenge in play.

import { announce, beat, fill, h } from '../core/dom.js';
import { rememberWordLanguage } from '../core/word-language.js';
import { BoardView } from '../snake/board.js';
import { Helm } from '../snake/helm.js';
import { hearts, playList, tellPlay } from '../snake/pieces.js';
import { text as snake } from '../snake/text.js';
import { confirmed } from '../ui/dialog.js';
import { button, figures } from '../ui/widgets.js';
import { replay, wordsOf } from './requests.js';
import { updateSave } from './saves.js';
import { text } from './text.js';

const WORDS = 12;
const LAST_LOOK_MS = 800;

/**
 * @param {Api.Challenge} challenge
 * @param {Api.Replay} game
 * @param {(game: Api.Replay) => void} onEnd
 */
export function playing(challenge, game, onEnd) {
  const view = new BoardView(game.board);
  const helm = new Helm(view, game.board, challenge.language, play);
  const [status, history] = [h('div', { class: 'status' }), h('div')];
  const stopButton = button(text.stop, stop, 'quiet');

  /** @param {string} word */
  async function play(word) {
    const before = game.board;
    game = await replay(challenge, [...wordsOf(game), word]);
    updateSave(challenge, { words: wordsOf(game), score: game.score, ended: game.over });
    rememberWordLanguage(challenge.language);
    const last = game.plays[game.plays.length - 1];
    const animation = view.animate(before, last, game.board);
    helm.startFrom(game.board);
    draw();
    announce(`${tellPlay(last)}. ${snake.score} ${game.score}, ${snake.livesLeft(game.lives)}`);
    if (!game.over) return;
    await animation;
    await beat(LAST_LOOK_MS);
    onEnd(game);
  }

  async function stop() {
    if (helm.form.notice.isBusy || !(await confirmed(text.stopQuestion))) return;
    updateSave(challenge, { ended: true });
    onEnd(game);
  }

  function draw() {
    const word = `${Math.min(game.plays.length + 1, WORDS)}/${WORDS}`;
    fill(status, figures([snake.score, game.score], [text.word, word], [snake.lives, hearts(game.lives)]));
    fill(history, playList(game.plays, challenge.language));
    history.hidden = stopButton.hidden = game.plays.length === 0;
  }

  draw();
  const table = h('div', { class: 'table' }, view.element, helm.element);
  return h(
    'div',
    { class: 'arena' },
    status,
    table,
    h('div', { class: 'stack aside' }, history, letterValues(challenge), stopButton),
  );
}

/** @param {Api.Challenge} challenge */
function letterValues({ rarities }) {
  const letters = Object.keys(rarities).sort();
  const tiles = letters.map((letter) => h('li', {}, letter.toUpperCase(), h('sub', {}, rarities[letter])));
  return h(
    'section',
    { class: 'card' },
    h('h2', { class: 'eyebrow' }, text.letterValues),
    h('ul', { class: 'letters' }, tiles),
  );
}
