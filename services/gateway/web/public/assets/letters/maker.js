import { h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { makerField } from '../puzzles/maker.js';

/**
 * @param {string} language
 * @returns {import('../puzzles/shell.js').MakerForm}
 */
export function makerForm(language) {
  const { input, element } = makerField(messages.letters.secretWord, {
    name: 'word',
    lang: language,
    maxlength: 16,
  });
  return {
    fields: [h('p', { class: 'muted' }, messages.letters.makeIntro), element],
    read: () => ({ word: input.value }),
  };
}
