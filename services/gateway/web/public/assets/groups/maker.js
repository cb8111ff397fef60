import { h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { makerField } from '../puzzles/maker.js';
import { SIZE } from './picking.js';

/**
 * @param {string} lang
 * @returns {import('../puzzles/shell.js').MakerForm}
 */
export function makerForm(lang) {
  const words = messages.groups;
  const groups = Array.from({ length: SIZE }, (_, index) => ({
    title: makerField(words.titleOf(index + 1), { name: `title${index}`, lang, maxlength: 60 }),
    members: makerField(words.wordsOf(index + 1), { name: `words${index}`, lang, maxlength: 100 }),
  }));
  const parts = groups.map(({ title, members }, index) =>
    h('div', { class: 'group-form', 'data-level': index + 1 }, title.element, members.element),
  );
  return {
    fields: [h('p', { class: 'muted' }, words.makeIntro), ...parts],
    read: () => ({
      groups: groups.map(({ title, members }) => ({
        title: title.input.value,
        words: members.input.value.split(',').filter((word) => word.trim()),
      })),
    }),
  };
}
