// A round that was solved or given up.

import { h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { endingLayout, resultHeading } from '../ui/widgets.js';
import { nearestWords } from './nearest.js';
import { pathCard } from './path-chart.js';

/** @import { Leaf } from '../core/dom.js' */
/** @import { Variant } from './variants.js' */

/**
 * @param {Variant} variant
 * @param {Api.Round} round
 * @param {Api.Ending} ending
 */
export function endingParts({ language }, round, ending, pathTitle = messages.doantu.path) {
  const { target, guessCount, nearest, path } = ending;
  const verdict = round.solved
    ? `🎉 ${messages.doantu.solved(guessCount)}`
    : messages.doantu.gaveUp;
  return {
    heading: resultHeading(verdict, target, language),
    path: path.length > 1 && pathCard(pathTitle, path, language),
    nearest: nearest.length > 0 && nearestWords(ending, language),
  };
}

/**
 * @param {Variant} variant
 * @param {Api.Round} round
 * @param {Api.Ending} ending
 * @param {object} parts What this kind of round adds.
 * @param {Leaf[]} parts.summary Stands under the word.
 * @param {Leaf[]} [parts.cards] Stand between the path and the nearest words.
 * @param {string} [parts.pathTitle]
 */
export function endingStage(variant, round, ending, { summary, cards, pathTitle }) {
  const { heading, path, nearest } = endingParts(variant, round, ending, pathTitle);
  const result = h('section', { class: 'card centred' }, heading, summary);
  return endingLayout([result, path], [cards, nearest].flat());
}
