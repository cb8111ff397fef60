// Small pieces that several pages share.

import { decorative, h } from '../core/dom.js';
import { formatNumber, messages } from '../core/language.js';

let groups = 0;

/**
 * Radio buttons drawn as one bar.
 * @template {string} Value
 * @param {string} label
 * @param {[Value, string][]} options Values with their captions.
 * @param {Value} chosen
 * @param {(value: Value) => void} onChoose
 */
export function choice(label, options, chosen, onChoose, style = 'segments') {
  const name = `choice-${++groups}`;
  const radios = options.map(([value, caption]) =>
    h(
      'label',
      {},
      h('input', {
        type: 'radio',
        name,
        value,
        checked: value === chosen,
        onchange: () => onChoose(value),
      }),
      caption,
    ),
  );
  return h('div', { class: `choice ${style}`, role: 'radiogroup', 'aria-label': label }, radios);
}

/**
 * @param {string} label
 * @param {[string, string][]} options Values with their captions.
 * @param {string} chosen
 * @param {(value: string) => void} onChoose
 */
export function dropdown(label, options, chosen, onChoose) {
  const items = options.map(([value, caption]) =>
    h('option', { value, selected: value === chosen }, caption),
  );
  const select = h('select', { 'aria-label': label }, items);
  select.addEventListener('change', () => onChoose(select.value));
  return select;
}

/**
 * Large numbers with their captions.
 * @param {[string, number | string | Node][]} items
 */
export function figures(...items) {
  const figure = (/** @type {typeof items[0]} */ [caption, value]) =>
    h(
      'div',
      {},
      h('dt', {}, caption),
      h('dd', {}, typeof value === 'number' ? formatNumber(value) : value),
    );
  return h('dl', { class: 'figures' }, items.map(figure));
}

/**
 * @param {string} title
 * @param {import('../core/dom.js').Child[]} content
 */
export function card(title, ...content) {
  return h('section', { class: 'card', 'aria-label': title }, h('h2', {}, title), ...content);
}

/**
 * How a game ended, above the word that was sought.
 * @param {string} verdict
 * @param {string | undefined} word
 * @param {string} lang
 */
export function resultHeading(verdict, word, lang) {
  return h(
    'h2',
    {},
    h('span', { class: 'eyebrow' }, verdict),
    ' ',
    h('span', { class: 'headword', lang }, word),
  );
}

/**
 * An ending's cards, which stand in two columns where there is room.
 * @param {import('../core/dom.js').Leaf[]} own The player's result.
 * @param {import('../core/dom.js').Leaf[]} rest
 */
export function endingLayout(own, rest) {
  const columns = [own, rest].map((cards) => h('div', { class: 'stack' }, cards));
  return h('div', { class: 'ending arriving' }, columns);
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function button(label, onclick, style = '') {
  return h('button', { class: `button ${style}`, type: 'button', onclick }, label);
}

/** @param {number} days */
export function streakChip(days) {
  return (
    days > 0 &&
    h(
      'span',
      { class: 'chip', 'data-state': 'bonus' },
      decorative('🔥'),
      messages.home.streak(days),
    )
  );
}

/**
 * A bar that fills a share of its parent.
 * @param {number} share From 0 to 1.
 */
export function bar(share) {
  const element = h('span', { class: 'bar' });
  element.style.width = `${share * 100}%`;
  return element;
}

/**
 * News with a link to act on it.
 * @param {string} text
 * @param {string} action
 * @param {string} href
 */
export function banner(text, action, href, style = '') {
  return h(
    'p',
    { class: `banner ${style}` },
    h('span', {}, text),
    h('a', { class: 'button small primary', href }, action),
  );
}
