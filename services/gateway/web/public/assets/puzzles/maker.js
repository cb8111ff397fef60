// Making a puzzle for friends, and the list of those made so far.

import { withQuery } from '../core/api.js';
import { h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { navigate } from '../core/router.js';
import { create } from '../core/session.js';
import { Notice } from '../ui/notice.js';
import { card } from '../ui/widgets.js';
import { loadRecord } from './game.js';
import { languageChoice } from './shell.js';

/**
 * @template {Api.Standing} Play
 * @param {import('./shell.js').PuzzleView<Play>} view
 * @param {string} language
 */
export async function renderMaker({ id, importMaker }, language) {
  const [formOf, { made }] = await Promise.all([importMaker(), loadRecord(id, language)]);
  const { fields, read } = formOf(language);
  const notice = new Notice();

  async function make() {
    /** @type {{ code: string }} */
    const { code } = await create(`/api/${id}/puzzles`, { language, ...read() });
    await navigate(withQuery(`/${id}`, { code }));
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    notice.attempt(make);
  }

  const words = messages.puzzles;
  const submit = h('button', { class: 'button primary' }, words.create);
  const form = h('form', { class: 'card', onsubmit }, fields, submit, notice.element);
  const rows = made.map(({ code, id: name, players }) =>
    h(
      'li',
      {},
      h('a', { class: 'grow', href: withQuery(`/${id}`, { code }), lang: language }, name),
      h('span', { class: 'chip' }, messages.leaderboards.total(players)),
    ),
  );
  return h(
    'div',
    { class: 'page narrow' },
    h(
      'div',
      { class: 'game-header maker-header' },
      h('h1', { class: 'titles' }, words.makeTitle(messages[id].name)),
      languageChoice(id, language, { make: 1 }),
    ),
    form,
    rows.length > 0 && card(words.made, h('ul', { class: 'rows' }, rows)),
  );
}

/**
 * @param {string} label
 * @param {import('../core/dom.js').Attributes} attributes
 */
export function makerField(label, attributes) {
  const input = h('input', {
    type: 'text',
    required: true,
    autocomplete: 'off',
    autocapitalize: 'none',
    ...attributes,
  });
  return {
    input,
    element: h('label', { class: 'maker-field' }, h('span', { class: 'eyebrow' }, label), input),
  };
}
