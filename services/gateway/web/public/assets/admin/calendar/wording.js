// A Define puzzle's clues: the form that corrects them, beside what players read.

import { h } from '../../core/dom.js';
import { messages } from '../../core/language.js';
import { card } from '../../ui/widgets.js';
import { request } from '../requests.js';
import { addressOf } from '../shell/address.js';
import { refresh } from '../shell/router.js';
import { form } from '../ui/form.js';
import { wordingFields } from '../ui/wording-fields.js';

/** @import { DefineDay } from '../types.js' */

/** @param {DefineDay} day */
export const wordingCards = (day) =>
  h(
    'div',
    { class: 'pair' },
    wordingCard(day),
    h('div', { class: 'stack' }, cluesCard(day), bonusCard(day)),
  );

/** @param {DefineDay} day */
function wordingCard({ date, word, version, begun, puzzle }) {
  const fields = wordingFields(puzzle);
  async function save() {
    const change = { ...fields.read(), expectedWord: word, expectedVersion: version };
    /** @type {DefineDay} */
    const { warnings = [] } = await request('PATCH', `/define/days/${date}`, change);
    const news = begun ? 'Saved. Players see it now.' : 'Saved.';
    await refresh(warnings.length > 0 ? `${news} Please check: ${warnings.join('; ')}.` : news);
  }
  return card(
    begun ? 'Correct the wording' : 'Edit the puzzle',
    begun && h('p', { class: 'muted' }, 'Players and the archive see a correction at once.'),
    form(fields.elements, 'Save the wording', save),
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
