// Prepare a month: bring a sheet, mend it, import it.

import { fill, focusWithin, h } from '../../core/dom.js';
import { card } from '../../ui/widgets.js';
import { plural } from '../format.js';
import { sitePath } from '../requests.js';
import { addressOf } from '../shell/address.js';
import { actions, page } from '../ui/layout.js';
import { reviewStep } from './review.js';
import { Sheet } from './sheet.js';
import { sourceStep } from './source.js';

/** @import { ImportReply } from '../types.js' */

/**
 * It outlasts the page, so that a look at the calendar loses no mending.
 * @type {Sheet | undefined}
 */
let sheet = Sheet.restore();

addEventListener('beforeunload', (event) => sheet?.isAtRisk && event.preventDefault());

export function render() {
  const step = h('div', { class: 'stack' });
  const currentStep = () =>
    sheet ? reviewStep(sheet, () => open(undefined), showOutcome) : sourceStep(open);

  /** @param {Sheet | undefined} next */
  function open(next) {
    Sheet.forget();
    sheet = next;
    focusWithin(fill(step, currentStep()));
  }

  /** @param {ImportReply} reply */
  function showOutcome(reply) {
    Sheet.forget();
    sheet = undefined;
    focusWithin(fill(step, outcomeCard(reply), currentStep()));
    scrollTo(0, 0);
  }

  const exportLink = h(
    'a',
    { class: 'button', href: sitePath('/api/admin/puzzles/export'), download: true },
    'Export your puzzles',
  );
  return page(
    {
      title: 'Prepare a month',
      intro: 'Bring Define puzzles from a spreadsheet. Nothing changes until you import them.',
      tools: exportLink,
    },
    fill(step, currentStep()),
  );
}

/** @param {ImportReply} reply */
function outcomeCard({ imported, unchanged, rows }) {
  const newWords = rows.filter((row) => row.newWord && !row.unchanged);
  const element = card(
    imported > 0 ? `${plural(imported, 'puzzle')} imported` : 'Nothing needed to change',
    unchanged > 0 && h('p', {}, `${plural(unchanged, 'unchanged row')} skipped.`),
    newWords.length > 0 &&
      h('p', {}, `Added to the dictionary: ${newWords.map((row) => row.puzzle.word).join(', ')}.`),
    actions(h('a', { class: 'button primary', href: addressOf('calendar') }, 'See the calendar')),
  );
  element.classList.add('success');
  return element;
}
