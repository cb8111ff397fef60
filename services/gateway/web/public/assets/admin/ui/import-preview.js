// What an import will do, and the editor's consent where it would undo later work.

import { fill, h } from '../../core/dom.js';
import { formatNumber } from '../../core/language.js';
import { plural } from '../format.js';
import { differenceList } from './differences.js';
import { callout, chip } from './layout.js';

/**
 * @typedef {object} PreviewedRow
 * @property {string} id
 * @property {string} change
 * @property {import('./differences.js').Difference[]} differences
 * @property {string[]} warnings
 * @property {boolean} replacesLaterWork
 */

const CHANGES = ['added', 'changed', 'moved'];

/** @param {Pick<PreviewedRow, 'change' | 'replacesLaterWork'>} row */
export const changeChips = ({ change, replacesLaterWork }) => [
  CHANGES.includes(change) && chip(`Will be ${change}`, 'accent'),
  change === 'unchanged' && chip('Unchanged'),
  replacesLaterWork && chip('Replaces later work', 'warning'),
];

/**
 * Such as "2 to be added, 1 to be moved."
 * @param {{ change: string }[]} rows
 */
export function describeChanges(rows) {
  const parts = CHANGES.flatMap((change) => {
    const count = rows.filter((row) => row.change === change).length;
    return count > 0 ? `${formatNumber(count)} to be ${change}` : [];
  });
  return parts.length > 0 && `${parts.join(', ')}.`;
}

export class Consent {
  element = h('div', { class: 'stack' });
  #box = h('input', { type: 'checkbox' });
  #asked = '';

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#box.addEventListener('change', onChange);
  }

  get isGiven() {
    return this.#box.checked;
  }

  get isMissing() {
    return this.element.hasChildNodes() && !this.isGiven;
  }

  /**
   * A consent holds only for the changes that were shown when it was given.
   * @param {PreviewedRow[]} rows
   */
  ask(rows) {
    const undoing = rows.filter((row) => row.replacesLaterWork);
    const question = JSON.stringify(undoing.map(({ id, differences }) => [id, differences]));
    if (question === this.#asked) return;
    this.#asked = question;
    this.#box.checked = false;
    const news = `${plural(undoing.length, 'row')} would undo work that was done since the last import.`;
    const details = undoing.map(({ id, differences, warnings }) =>
      h('div', {}, h('b', {}, id), ' ', warnings.join('; '), differenceList(differences)),
    );
    const option = h('label', { class: 'option' }, this.#box, 'Replace that work with the sheet');
    fill(this.element, undoing.length > 0 && callout('warning', h('p', {}, news), details, option));
  }
}
