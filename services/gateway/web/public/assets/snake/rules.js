// How a snake is steered, with an example in the language of the words.

import { h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { BoardView } from './board.js';
import { steer, turnsOn } from './step.js';

/**
 * Each word turns up and then right, to an apple in the board's first three rows.
 * @type {Record<string, { word: string, apples: number[], rocks: number[] } | undefined>}
 */
const EXAMPLES = { vi: { word: 'mưa rào', apples: [6], rocks: [24, 14] } };
const ENGLISH_EXAMPLE = { word: 'nature', apples: [16], rocks: [24, 3] };

/**
 * @param {string} language Of the words.
 * @param {string} goal
 * @param {Api.Board} [board]
 */
export function snakeRules(language, goal, board) {
  const letters = Object.keys(turnsOn(board)).map((letter) => letter.toUpperCase());
  const steering = messages.snake.steeringRule(letters);
  /** @type {Record<string, string | undefined>} */
  const spellingRules = messages.snake.spellingRules;
  return {
    rules: [steering, spellingRules[language] ?? [], ...messages.snake.rules, goal].flat(),
    // The examples are in Latin letters.
    figure: board?.steering ? undefined : () => exampleFigure(language),
  };
}

/** @param {string} language */
function exampleFigure(language) {
  const { word, apples, rocks } = EXAMPLES[language] ?? ENGLISH_EXAMPLE;
  /** @type {Api.Board} */
  const board = { snake: [20, 19, 18], heading: 'right', apples, rocks, opponent: [] };
  const view = new BoardView(board);
  view.preview(board, steer(board, word));
  view.element.setAttribute('viewBox', '0 0 9 3');
  view.element.classList.add('example');
  return h('div', { 'aria-hidden': 'true' }, view.element);
}
