// A Daily Challenge played again, word by word.

import { fill, h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { BoardView } from '../snake/board.js';
import { playLine } from '../snake/widgets.js';
import { openDialog } from '../ui/dialog.js';
import { iconButton } from '../ui/icons.js';
import { button } from '../ui/widgets.js';

const BETWEEN_WORDS_MS = 900;

/** @param {{ replay: Api.Replay, language: string, name?: string, bestPlays?: Api.Play[] }} game */
export function openReplay({ replay: { plays, boards }, language, name, bestPlays = [] }) {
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
  toggle.autofocus = true;
  const controls = [
    iconButton('previous', messages.leaderboards.previousWord, () => step(-1)),
    toggle,
    iconButton('next', messages.leaderboards.nextWord, () => step(1)),
  ];
  const dialog = openDialog(
    name ? messages.leaderboards.replayOf(name) : messages.leaderboards.replay,
    view.element,
    caption,
    h('div', { class: 'actions' }, controls),
  );
  dialog.addEventListener('close', pause);
}
