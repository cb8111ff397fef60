// The board: at rest, with a preview, or moving through a word.

import { fill, prefersReducedMotion, svg } from '../core/dom.js';
import { messages } from '../core/language.js';
import * as shapes from './shapes.js';
import { SIDE, asSeenByOpponent, steer } from './step.js';

const STEP_MS = 110;
const EFFECT_MS = 1200;

/** @param {number} cell */
export const nameCell = (cell) =>
  messages.snake.cell(Math.floor(cell / SIDE) + 1, (cell % SIDE) + 1);

/** @param {number[]} headFirst */
const tailToHead = (headFirst) => [...headFirst].reverse();

export class BoardView {
  #items = svg('g');
  #snakes = svg('g');
  #preview = svg('g', { class: 'preview' });
  #effects = svg('g');
  element = svg('svg', { class: 'board', viewBox: `0 0 ${SIDE} ${SIDE}`, role: 'img' }, [
    shapes.checkers(),
    this.#items,
    this.#snakes,
    this.#preview,
    this.#effects,
  ]);
  /** Rises whenever the board is told something new, which ends any animation. */
  #generation = 0;

  /** @param {Api.Board} board */
  constructor(board) {
    this.show(board);
  }

  /** @param {Api.Board} board */
  show(board) {
    this.#generation++;
    this.element.classList.remove('moving');
    this.element.setAttribute('aria-label', describe(board));
    fill(this.#items, board.rocks.map(shapes.rock), board.apples.map(shapes.apple));
    fill(
      this.#snakes,
      board.opponent.length > 0 && shapes.snake(tailToHead(board.opponent), 'opponent'),
      shapes.snake(tailToHead(board.snake), 'own'),
    );
  }

  /**
   * @param {Api.Board} board
   * @param {import('./step.js').Path} path
   */
  preview(board, { steps, crash }) {
    const cells = [
      board.snake[0],
      ...[...steps, ...(crash ? [crash] : [])].map((step) => step.cell),
    ];
    fill(
      this.#preview,
      shapes.route(cells),
      steps.map(shapes.stepMark),
      crash && shapes.crashMark(crash.cell),
    );
  }

  /**
   * Moves a snake through a word, and ends on the server's board.
   * @param {Api.Board} before
   * @param {Api.Play} play
   * @param {Api.Board} after
   */
  async animate(before, play, after, isOwn = true) {
    const mover = isOwn ? before : asSeenByOpponent(before);
    const { steps, crash, snake } = steer(mover, play.word);
    if (!prefersReducedMotion() && !document.hidden) {
      this.show(before);
      if (!(await this.#slide(mover, steps, isOwn))) return;
    }
    this.show(after);
    fill(
      this.#effects,
      crash && shapes.crashMark(crash.cell),
      play.points > 0 && shapes.pointsMark(snake[0], play.points),
    );
    const marks = [...this.#effects.children];
    setTimeout(() => marks.forEach((mark) => mark.remove()), EFFECT_MS);
  }

  /**
   * Resolves to false when something newer took the board over.
   * @param {Api.Board} mover
   * @param {import('./step.js').Step[]} steps
   * @param {boolean} isOwn
   */
  async #slide(mover, steps, isOwn) {
    const generation = this.#generation;
    const started = performance.now();
    const trail = [...tailToHead(mover.snake), ...steps.map((step) => step.cell)];
    const resting =
      mover.opponent.length > 0 &&
      shapes.snake(tailToHead(mover.opponent), isOwn ? 'opponent' : 'own');
    this.element.classList.add('moving');
    for (let made = 0; made < steps.length; made = (performance.now() - started) / STEP_MS) {
      // The tail waits while the head takes an apple.
      const growth = steps.reduce(
        (sum, step, index) => sum + (step.eats ? Math.min(Math.max(made - index, 0), 1) : 0),
        0,
      );
      const moving = shapes.snake(
        trail,
        isOwn ? 'own' : 'opponent',
        Math.max(made - growth, 0),
        mover.snake.length - 1 + made,
      );
      fill(this.#snakes, resting, moving);
      for (const { cell } of steps.slice(0, Math.round(made))) {
        this.#items.querySelector(`[data-cell="${cell}"]`)?.remove();
      }
      await new Promise(requestAnimationFrame);
      if (generation !== this.#generation) return false;
    }
    return true;
  }
}

/**
 * The whole position, for a screen reader.
 * @param {Api.Board} board
 */
function describe({ snake, heading, apples, rocks, opponent }) {
  const { parts } = messages.snake;
  /** @type {[string, number[]][]} */
  const groups = [
    [parts.apples, apples],
    [parts.rocks, rocks],
    [parts.body, snake.slice(1)],
    [parts.opponent, opponent],
  ];
  const lists = groups
    .filter(([, cells]) => cells.length > 0)
    .map(([name, cells]) => `${name}: ${cells.map(nameCell).join(', ')}`);
  return [messages.snake.head(nameCell(snake[0]), messages.snake.headings[heading]), ...lists].join(
    '. ',
  );
}
