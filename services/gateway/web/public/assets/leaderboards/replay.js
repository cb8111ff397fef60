// A Daily Challenge played again, word by word.

import { fill, h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { BoardView } from '../snake/board.js';
import { playLine } from '../snake/widgets.js';
import { openDialog } from '../ui/dialog.js';
import { iconButton } from '../ui/icons.js';
import { Notice } from '../ui/notice.js';
import { button } from '../ui/widgets.js';

const BETWEEN_WORDS_MS = 900;

/** @typedef {{ replay: Api.Replay, bestPlays?: Api.Play[] }} Game */

/**
 * The dialog opens at once, so that the wait and any failure show where the player is looking.
 * @param {() => Promise<Game>} load
 * @param {string} language
 * @param {string} [name]
 */
export function openReplay(load, language, name) {
  const content = h('div', { class: 'stack' });
  const notice = new Notice();
  const title = name ? messages.leaderboards.replayOf(name) : messages.leaderboards.replay;
  const dialog = openDialog(title, content, notice.element);
  notice.attempt(async () => {
    fill(content, h('p', { class: 'loading' }));
    const game = await load().finally(() => fill(content));
    showReplay(content, game, language, dialog);
  });
}

/**
 * @param {HTMLElement} area
 * @param {Game} game
 * @param {string} language
 * @param {HTMLDialogElement} dialog
 */
function showReplay(area, { replay: { plays, boards }, bestPlays = [] }, language, dialog) {
  const view = new BoardView(boards[0]);
  const caption = h('div', { class: 'replay-caption', 'aria-live': 'polite' });
  const toggle = button(messages.leaderboards.play, () => (run ? pause() : playOn()), 'primary');
  let played = 0;
  /**
   * The automatic run, if there is one.
   * @type {symbol | undefined}
   */
  let run;

  /** @param {number} count How many words have been played. */
  async function goTo(count) {
    if (count < 0 || count > plays.length) return;
    const isNext = count === played + 1;
    played = count;
    drawCaption();
    if (isNext) await view.animate(boards[count - 1], plays[count - 1], boards[count]);
    else view.show(boards[count]);
  }

  function drawCaption() {
    const play = plays[played - 1];
    const best = bestPlays[played - 1];
    const score = plays.slice(0, played).reduce((sum, { points }) => sum + points, 0);
    fill(
      caption,
      h('p', { class: 'spread' }, play ? playLine(play, language) : messages.leaderboards.start),
      h('p', { class: 'muted' }, `${played}/${plays.length} · ${messages.snake.points(score)}`),
      best && h('p', { class: 'muted' }, messages.leaderboards.best(best.word, best.points)),
    );
  }

  async function playOn() {
    const thisRun = Symbol();
    run = thisRun;
    toggle.textContent = messages.leaderboards.pause;
    if (played === plays.length) goTo(0);
    while (run === thisRun) {
      await goTo(played + 1);
      if (played === plays.length) pause();
      // Not `animationDelay`: with less motion, each word still needs time to be read.
      await new Promise((resolve) => setTimeout(resolve, BETWEEN_WORDS_MS));
    }
  }

  function pause() {
    run = undefined;
    toggle.textContent = messages.leaderboards.play;
  }

  /** @param {number} words */
  function step(words) {
    pause();
    return goTo(played + words);
  }

  drawCaption();
  const controls = [
    iconButton('previous', messages.leaderboards.previousWord, () => step(-1)),
    toggle,
    iconButton('next', messages.leaderboards.nextWord, () => step(1)),
  ];
  dialog.addEventListener('close', pause);
  fill(area, view.element, caption, h('div', { class: 'actions', 'data-repeats': true }, controls));
  toggle.focus();
}
