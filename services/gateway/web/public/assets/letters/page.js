// Letters: six guesses, each of whose letters is marked.

import { messages } from '../core/language.js';
import { firstRequestsOf } from '../puzzles/game.js';
import { renderPuzzle } from '../puzzles/shell.js';
import { Grid, legend } from './grid.js';
import { typing } from './typing.js';

/** @typedef {Api.Schemas['letters.Play']} Play */
/** @typedef {Api.Schemas['letters.Mark']} Mark */

export const firstRequests = firstRequestsOf('letters');

/** @param {PageContext} context */
export function render(context) {
  const grid = new Grid();
  const { rules, vietnameseRule } = messages.letters;
  /** @type {import('../puzzles/shell.js').PuzzleView<Play>} */
  const view = {
    id: 'letters',
    rulesIn: (language) => (language === 'vi' ? [...rules, vietnameseRule] : rules),
    figure: legend,
    measure: 'guesses',
    board: grid,
    controls: (play, guesser) => typing(play, guesser, grid, context.signal),
    importResult: async () => (await import('./result.js')).result,
    importMaker: async () => (await import('./maker.js')).makerForm,
  };
  return renderPuzzle(context, view);
}
