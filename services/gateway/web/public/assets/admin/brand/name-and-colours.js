// The site's name, and its accent in each theme.

import { h } from '../../core/dom.js';
import { field, textInput } from '../ui/fields.js';

/** @import { Editor } from './brand.js' */

/** @param {Editor} editor */
export function nameField({ brand, look, change }) {
  const value = brand.name ?? look.name;
  const input = textInput('name', { value, maxlength: 40, autocapitalize: 'words' });
  input.addEventListener('input', () => change({ name: input.value.trim() || null }));
  return field('Site name', input);
}

/** @param {Editor} editor */
export const colourFields = (editor) => [
  colourField(editor, 'accent', 'Colour', 'Such as #b3261e. Without one, each game has its own.'),
  colourField(editor, 'darkAccent', 'Colour in the dark', 'Without one, the first is lightened.'),
];

/**
 * @param {Editor} editor
 * @param {'accent' | 'darkAccent'} name
 * @param {string} label
 * @param {string} help
 */
function colourField({ brand, look, change }, name, label, help) {
  const inUse = hexOf(look.accents[name === 'accent' ? 'light' : 'dark']);
  const text = textInput(name, { value: brand[name] ?? '', placeholder: inUse });
  const picker = h('input', { type: 'color', value: inUse, 'aria-label': `Pick: ${label}` });
  text.addEventListener('input', () => {
    if (/^#[\da-f]{6}$/i.test(text.value)) picker.value = text.value;
    change({ [name]: text.value.trim() || null });
  });
  picker.addEventListener('input', () => {
    text.value = picker.value;
    change({ [name]: picker.value });
  });
  return h('div', { class: 'colour-field' }, field(label, text, help), picker);
}

/** @param {string | undefined} channels Red, green and blue. */
function hexOf(channels) {
  const digits = channels?.split(' ').map((value) => Number(value).toString(16).padStart(2, '0'));
  return digits && `#${digits.join('')}`;
}
