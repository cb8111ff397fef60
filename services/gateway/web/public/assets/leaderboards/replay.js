// A Daily Challenge played again, word by word.

import { fill, h } from '../core/dom.js';
import { BoardView } from '../snake/board.js';
import { playLine } from '../snake/pieces.js';
import { text as snake } from '../snake/text.js';
import { openDialog } from '../ui/dialog.js';
import { iconButton } from '../ui/icons.js';
import { button } from '../ui/widgets.js';
import { text } from './text.js';

const BETWEEN_WORDS_MS = 900;

/** @param {{ replay: Api.Replay, language: string, name?: string, bestPlays?: Api.Play[] }} game */
export function openReplay({ replay: { plays, boards }, language, name, bestPlays = [] }) {
  const view = new BoardView(boards[0]);
  const caption = h('div', { class: 'replay-caption', 'aria-live': 'polite' });
  const toggle = button(text.play, () => (run ? pause() : playOn()), 'primary');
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
    const [play, best] = [plays[played - 1], bestPlays[played - 1]];
    const score = plays.slice(0, played).reduce((sum, { points }) => sum + points, 0);
    fill(
      caption,
      h('p', { class: 'spread' }, play ? playLine(play, language) : text.start),
      h('p', { class: 'muted' }, `${played}/${plays.length} · ${snake.points(score)}`),
      best && h('p', { class: 'muted' }, text.best(best.word, best.points)),
    );
  }

  async function playOn() {
    const thisRun = (run = Symbol());
    toggle.textContent = text.pause;
    if (played === plays.length) goTo(0);
    while (run === thisRun) {
      await goTo(played + 1);
      if (played === plays.length) pause();
      // Not `beat`: with less motion, each word still needs time to be read.
      await new Promise((resolve) => setTimeout(resolve, BETWEEN_WORDS_MS));
    }
  }

  function pause() {
    run = undefined;
    toggle.textContent = text.play;
  }

  /** @param {number} words */
  function step(words) {
    pause();
    return goTo(played + words);
  }

  drawCaption();
  toggle.autofocus = true;
  const controls = [
    iconButton('previous', text.previousWord, () => step(-1)),
    toggle,
    iconButton('next', text.nextWord, () => step(1)),
  ];
  const dialog = openDialog(
    name ? text.replayOf(name) : text.replay,
    view.element,
    caption,
    h('div', { class: 'actions' }, controls),
  );
  dialog.addEventListener('close', pause);
}
