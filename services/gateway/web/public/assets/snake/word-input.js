// The field that steers a snake, with its preview on the board and in words.

import { decorative, fill, h, screenReaderOnly } from '../core/dom.js';
import { messages } from '../core/language.js';
import { MoveForm } from '../ui/move-form.js';
import { nameCell } from './board.js';
import { steeringKeys } from './widgets.js';
import { baseLetters, steer } from './step.js';

const FEWEST_LETTERS = 3;
const MOST_LETTERS = 12;

export class WordInput {
  #summary = h('p', { class: 'path-summary', 'aria-live': 'polite' });
  #view;
  #board;

  /**
   * @param {import('./board.js').BoardView} view
   * @param {Api.Board} board
   * @param {string} language
   * @param {import('../ui/move-form.js').WordMove} moveOf
   */
  constructor(view, board, language, moveOf) {
    this.#view = view;
    this.#board = board;
    this.form = new MoveForm({
      label: messages.snake.yourWord,
      action: messages.snake.play,
      moveOf,
      attributes: { lang: language },
    });
    this.element = h(
      'div',
      { class: 'word-input' },
      h('div', { class: 'spread' }, steeringKeys(board), this.#summary),
      this.form.element,
    );
    const { input } = this.form;
    const keepInSight = () => requestAnimationFrame(() => this.#keepBoardInSight());
    input.addEventListener('input', () => this.#preview());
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
    const { value } = this.form.input;
    const path = steer(this.#board, value);
    const { tone, content } = forecast(path, baseLetters(value).length);
    this.#view.preview(this.#board, path);
    this.#summary.className = `path-summary ${tone}`;
    fill(this.#summary, content);
  }
}

/**
 * @param {import('./step.js').Path} path
 * @param {number} letters
 */
function forecast({ steps, crash, snake, heading }, letters) {
  const { tooLong, tooShort, crashesAt, clearPath, endsAt, headings } = messages.snake;
  if (letters === 0) return { tone: '', content: [] };
  if (letters > MOST_LETTERS) return { tone: 'bad', content: [tooLong] };
  if (crash) {
    const text = crashesAt(steps.length + 1, crash.letter.toUpperCase());
    return { tone: 'bad', content: [decorative('✕ '), text] };
  }
  if (letters < FEWEST_LETTERS) return { tone: 'muted', content: [tooShort] };
  const apples = steps.filter((step) => step.eats).length;
  const news = apples ? [decorative('🍎 '), messages.snake.apples(apples)] : [clearPath];
  const ending = screenReaderOnly(`, ${endsAt(nameCell(snake[0]))}, ${headings[heading]}`);
  return { tone: 'good', content: [...news, ending] };
}
