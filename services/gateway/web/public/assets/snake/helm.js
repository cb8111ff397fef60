// The field that steers a snake, with its preview on the board and in words.

import { fill, h, spoken, unspoken } from '../core/dom.js';
import { TextForm } from '../ui/text-form.js';
import { nameCell } from './board.js';
import { steeringKeys } from './pieces.js';
import { steer } from './step.js';
import { text } from './text.js';

export class Helm {
  #forecast = h('p', { class: 'forecast', 'aria-live': 'polite' });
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
      label: text.yourWord,
      action: text.play,
      isMove: true,
      onSubmit: onPlay,
      onType: () => this.#preview(),
      attributes: { lang: language },
    });
    this.element = h(
      'div',
      { class: 'helm' },
      h('div', { class: 'spread' }, steeringKeys(), this.#forecast),
      this.form.element,
    );
    const { input } = this.form;
    const keepInSight = () => requestAnimationFrame(() => this.#keepBoardInSight());
    input.addEventListener('input', keepInSight);
    input.addEventListener('focus', () => visualViewport?.addEventListener('resize', keepInSight));
    input.addEventListener('blur', () => visualViewport?.removeEventListener('resize', keepInSight));
  }

  /** A phone centres the field above its keyboard, which pushes the board's top rows off the screen. */
  #keepBoardInSight() {
    const isCutOff = this.#view.element.getBoundingClientRect().top < (visualViewport?.offsetTop ?? 0);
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
    this.#forecast.classList.toggle('bad', crash !== undefined);
    if (crash) fill(this.#forecast, unspoken('✕ '), text.crashesAt(steps.length + 1, crash.letter.toUpperCase()));
    else if (steps.length === 0) fill(this.#forecast);
    else {
      const ending = spoken(`, ${text.endsAt(nameCell(snake[0]))}, ${text.headings[heading]}`);
      fill(this.#forecast, apples ? [unspoken('🍎 '), text.apples(apples)] : text.clearPath, ending);
    }
  }
}
