// A round that was solved or given up.

import { h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { resultHeading } from '../ui/widgets.js';
import { nearestWords } from './nearest.js';
import { pathCard } from './path-chart.js';

/** @import { Leaf } from '../core/dom.js' */

/**
 * @param {import('./variants.js').Variant} variant
 * @param {Api.Round} round
 * @param {Api.Ending} ending
 * @param {object} parts What this kind of round adds.
 * @param {Leaf[]} parts.summary Stands under the word.
 * @param {Leaf[]} [parts.cards] Stand between the path and the nearest words.
 * @param {string} [parts.pathTitle]
 */
export function endingStage({ language }, round, ending, { summary, cards, pathTitle }) {
  const { target, guessCount, nearest, path } = ending;
  const verdict = round.solved
    ? `🎉 ${messages.doantu.solved(guessCount)}`
    : messages.doantu.gaveUp;
  return h(
    'div',
    { class: 'stack arriving' },
    h('section', { class: 'card centred' }, resultHeading(verdict, target, language), summary),
    path.length > 1 && pathCard(pathTitle ?? messages.doantu.path, path, language),
    cards,
    nearest.length > 0 && nearestWords(ending, language),
  );
}
