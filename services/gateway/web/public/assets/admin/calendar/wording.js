// A Define puzzle's clues: the form that corrects them, beside what players read.

import { h } from '../../core/dom.js';
import { messages } from '../../core/language.js';
import { card } from '../../ui/widgets.js';
import { withWarnings } from '../format.js';
import { request } from '../requests.js';
import { addressOf } from '../shell/address.js';
import { refresh } from '../shell/router.js';
import { Draft } from '../ui/draft.js';
import { invalidInput } from '../ui/failure.js';
import { form } from '../ui/form.js';
import { wordingFields } from '../ui/wording-fields.js';

/** @import { DefineDay } from '../types.js' */

/**
 * @param {DefineDay} day
 * @param {import('../../core/dom.js').Child} byline
 */
export const wordingCards = (day, byline) =>
  h(
    'div',
    { class: 'pair' },
    wordingCard(day),
    h('div', { class: 'stack' }, cluesCard(day), bonusCard(day), byline),
  );

/** @param {DefineDay} day */
export function putWordingBack({ date, word, version }) {
  return (/** @type {Record<string, string>} */ cells) => {
    const { definition, equivalents = '', sentence = '', etymology = '' } = cells;
    const seen = { expectedWord: word, expectedVersion: version };
    return correct(date, { definition, equivalents, sentence, etymology, ...seen });
  };
}

/**
 * @param {string} date
 * @param {object} change
 * @returns {Promise<DefineDay>}
 */
const correct = (date, change) => request('PATCH', `/define/days/${date}`, change);

/** @param {DefineDay} day */
function wordingCard({ date, word, version, begun, puzzle }) {
  const fields = wordingFields(puzzle);
  const draft = new Draft(`wording ${word}`, version, fields.elements);
  /** @param {number} expectedVersion */
  const send = (expectedVersion) =>
    correct(date, { ...fields.read(), expectedWord: word, expectedVersion });

  async function loadStored() {
    /** @type {DefineDay} */
    const now = await request('GET', `/define/days/${date}`);
    if (now.word !== word) {
      throw invalidInput(
        `Not saved, because this day now has “${now.word}”. Your typing is kept for “${word}”: ` +
          'open its day in the calendar, and save there.',
      );
    }
    const { definition, equivalents, sentence, etymology } = now.puzzle;
    const cells = { definition, equivalents: equivalents.join(', '), sentence, etymology };
    return { version: now.version, cells };
  }

  async function save() {
    const { warnings = [] } = await draft.save(send, loadStored);
    await refresh(withWarnings(begun ? 'Saved. Players see it now.' : 'Saved.', warnings));
  }

  return card(
    begun ? 'Correct the wording' : 'Edit the puzzle',
    begun && h('p', { class: 'muted' }, 'Players and the archive see a correction at once.'),
    form([draft.element], 'Save the wording', save),
  );
}

/** @param {DefineDay} day */
function cluesCard({ clues }) {
  const facts = clues.map(({ kind, text }) =>
    h('div', {}, h('dt', { class: 'eyebrow' }, messages.define.kinds[kind]), h('dd', {}, text)),
  );
  return card('What players read', h('dl', { class: 'clue-texts' }, facts));
}

/** @param {DefineDay} day */
function bonusCard({ word, target, begun }) {
  return card(
    'Bonus round',
    target
      ? h('p', {}, 'It aims at the dictionary entry ', h('b', {}, target), '.')
      : h('p', {}, 'There is none, because the word is linked to no dictionary entry.'),
    !begun && h('a', { href: addressOf('dictionary', { word }) }, 'See or change the link'),
  );
}
