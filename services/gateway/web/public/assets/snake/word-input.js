// The field that steers a snake, with its preview on the board and in words.

import { decorative, fill, h, screenReaderOnly } from '../core/dom.js';
import { messages } from '../core/language.js';
import { TextForm } from '../ui/text-form.js';
import { nameCell } from './board.js';
import { steeringKeys } from './widgets.js';
import { steer } from './step.js';

export class WordInput {
  #summary = h('p', { class: 'path-summary', 'aria-live': 'polite' });
  #view;
  #board;

  /**
   * @param {import('./board.js').BoardView} view
   * @param {Api.Board} board
   * @param {string} language
   * @param {(word: string) => Promise<unknown>} onPlay
   */
  constructor(view, board, language, onPlay) {
    this.#view = view;
    this.#board = board;
    this.form = new TextForm({
      label: messages.snake.yourWord,
      action: messages.snake.play,
      isMove: true,
      onSubmit: onPlay,
      onType: () => this.#preview(),
      attributes: { lang: language },
    });
    this.element = h(
      'div',
      { class: 'word-input' },
      h('div', { class: 'spread' }, steeringKeys(), this.#summary),
      this.form.element,
    );
    const { input } = this.form;
    const keepInSight = () => requestAnimationFrame(() => this.#keepBoardInSight());
    input.addEventListener('input', keepInSight);
    input.addEventListener('focus', () => visualViewport?.addEventListener('resize', keepInSight));
    input.addEventListener('blur', () =>
      visualViewport?.removeEventListener('resize', keepInSight),
    );
  }

  /**
   * A phone centres the field above its keyboard, which pushes the board's top rows off the screen.
   */
  #keepBoardInSight() {
    const isCutOff =
      this.#view.element.getBoundingClientRect().top < (visualViewport?.offsetTop ?? 0);
    if (isCutOff) this.element.scrollIntoView({ block: 'end' });
  }

  /**
   * The position that the next word starts from.
   * @param {Api.Board} board
   */
  startFrom(board) {
    this.#board = board;
    this.#preview();
  }

  #preview() {
    const path = steer(this.#board, this.form.input.value);
    const { steps, crash, snake, heading } = path;
    const apples = steps.filter((step) => step.eats).length;
    this.#view.preview(this.#board, path);
    this.#summary.classList.toggle('bad', crash !== undefined);
    if (crash) {
      fill(
        this.#summary,
        decorative('✕ '),
        messages.snake.crashesAt(steps.length + 1, crash.letter.toUpperCase()),
      );
    } else if (steps.length === 0) fill(this.#summary);
    else {
      const ending = screenReaderOnly(
        `, ${messages.snake.endsAt(nameCell(snake[0]))}, ${messages.snake.headings[heading]}`,
      );
      fill(
        this.#summary,
        apples ? [decorative('🍎 '), messages.snake.apples(apples)] : messages.snake.clearPath,
        ending,
      );
    }
  }
}
