// What an editor has typed over a stored puzzle, and the version of it that they saw.

import { failedWith } from '../../core/api.js';
import { fill, h } from '../../core/dom.js';
import { button } from '../../ui/widgets.js';
import { keepUnsaved, loadUnsaved } from '../unsaved.js';
import { differenceList } from './differences.js';
import { invalidInput } from './failure.js';
import { actions, callout } from './layout.js';

/** @import { Child } from '../../core/dom.js' */
/** @typedef {{ version: number, cells: Record<string, string> }} Stored */

export class Draft {
  #news = h('div', { class: 'stack' });
  #key;
  #storedVersion;
  #seenVersion;

  /**
   * @param {string} key Names the puzzle, and never its day, which may get another puzzle.
   * @param {number} version
   * @param {Child[]} fields Each is named after its column.
   */
  constructor(key, version, fields) {
    this.#key = key;
    this.#storedVersion = version;
    this.#seenVersion = version;
    const oninput = () => this.#keep();
    this.element = h('div', { class: 'stack', oninput }, ...fields, this.#news);
    this.#restore();
  }

  /**
   * If somebody else has saved meanwhile, it shows their changes, and the next save goes on from them.
   * @template Reply
   * @param {(expectedVersion: number) => Promise<Reply>} send
   * @param {() => Promise<Stored | undefined>} loadStored
   */
  async save(send, loadStored) {
    try {
      const reply = await send(this.#seenVersion);
      keepUnsaved(this.#key, undefined);
      return reply;
    } catch (error) {
      const stored = failedWith(error, 'stale_move') && (await loadStored());
      if (!stored) throw error;
      this.#goOnFrom(stored);
      throw invalidInput(
        'Not saved, because somebody else has changed this puzzle. Your typing is still here: ' +
          'compare it with theirs, and save again.',
      );
    }
  }

  get #inputs() {
    return [
      ...this.element.querySelectorAll('input'),
      ...this.element.querySelectorAll('textarea'),
    ];
  }

  #keep() {
    const typed = this.#inputs.filter(({ value, defaultValue }) => value !== defaultValue);
    const cells = Object.fromEntries(typed.map(({ name, value }) => [name, value]));
    keepUnsaved(this.#key, typed.length > 0 ? { version: this.#seenVersion, cells } : undefined);
  }

  #restore() {
    /** @type {Stored | undefined} */
    const kept = loadUnsaved(this.#key);
    if (!kept) return;
    this.#seenVersion = kept.version;
    for (const input of this.#inputs) input.value = kept.cells[input.name] ?? input.value;
    const discard = button('Discard it', () => this.#discard(), 'small');
    const text = h('p', {}, 'This holds what you typed earlier and did not save.');
    fill(this.#news, callout('warning', text, actions(discard)));
  }

  #discard() {
    for (const input of this.#inputs) input.value = input.defaultValue;
    this.#seenVersion = this.#storedVersion;
    this.#keep();
    fill(this.#news);
    this.#inputs[0].focus();
  }

  /** @param {Stored} stored */
  #goOnFrom({ version, cells }) {
    const clashes = [];
    for (const input of this.#inputs.filter(({ type }) => type !== 'date')) {
      const theirs = cells[input.name] ?? '';
      const mine = input.value === input.defaultValue ? theirs : input.value;
      input.defaultValue = theirs;
      input.value = mine;
      if (mine !== theirs) clashes.push({ column: input.name, before: theirs, after: mine });
    }
    this.#storedVersion = version;
    this.#seenVersion = version;
    this.#keep();
    const text = h('p', {}, 'Saving again makes these changes to what is stored now:');
    fill(this.#news, clashes.length > 0 && callout('warning', text, differenceList(clashes)));
  }
}
