// Groups: sixteen words, and four groups of four.

import { h } from '../core/dom.js';
import { language, messages } from '../core/language.js';
import { firstRequestsOf } from '../puzzles/game.js';
import { renderPuzzle } from '../puzzles/shell.js';
import { resultHeading } from '../ui/widgets.js';
import { FoundGroups, groupBar } from './found.js';
import { picking } from './picking.js';

/** @typedef {Api.Schemas['groups.Play']} Play */

export const firstRequests = firstRequestsOf('groups');

/** @param {PageContext} context */
export function render(context) {
  /** @type {import('../puzzles/shell.js').PuzzleView<Play>} */
  const view = {
    id: 'groups',
    rulesIn: () => messages.groups.rules,
    figure: () => h('ul', { class: 'found-groups' }, groupBar(messages.groups.example, language)),
    measure: 'mistakes',
    board: new FoundGroups(),
    controls: picking,
    importResult: async () => result,
    importMaker: async () => (await import('./maker.js')).makerForm,
  };
  return renderPuzzle(context, view);
}

/** @param {Play} play */
function result({ status, found, mistakes }) {
  const words = messages.groups;
  const heading =
    status === 'won'
      ? resultHeading(words.won(mistakes), words.cheers[mistakes], language)
      : resultHeading(words.lost(found.length), words.tomorrow, language);
  return { heading, merit: status === 'won' ? 1 / (1 + mistakes) : 0 };
}
