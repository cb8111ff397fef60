// The pieces that pages are laid out with.

import { h } from '../../core/dom.js';
import { icon } from '../../ui/icons.js';

/** @import { Child } from '../../core/dom.js' */

/**
 * @param {object} header
 * @param {string} header.title
 * @param {Child} [header.intro]
 * @param {Child} [header.tools]
 * @param {[title: string, href: string]} [header.parent] The page that this one belongs to.
 * @param {Child[]} content
 */
export function page({ title, intro, tools, parent }, ...content) {
  const header = h(
    'div',
    { class: 'page-header' },
    h(
      'div',
      { class: 'titles' },
      parent && h('a', { class: 'back', href: parent[1] }, icon('previous'), parent[0]),
      h('h1', {}, title),
      intro && h('p', { class: 'muted' }, intro),
    ),
    tools && actions(tools),
  );
  return h('div', { class: 'page' }, header, ...content);
}

/**
 * @param {string} title
 * @param {Child[]} content
 */
export function messagePage(title, ...content) {
  const message = h('section', { class: 'card' }, h('h1', {}, title), ...content);
  return h('div', { class: 'page narrow' }, message);
}

/** @param {Child[]} buttons */
export const actions = (...buttons) => h('div', { class: 'actions start' }, ...buttons);

/**
 * @param {string} text
 * @param {'plain' | 'good' | 'warning' | 'bad' | 'accent'} [tone]
 */
export const chip = (text, tone = 'plain') => h('span', { class: 'chip', 'data-tone': tone }, text);

/**
 * @param {'good' | 'warning' | 'bad'} tone
 * @param {Child[]} content
 */
export const callout = (tone, ...content) =>
  h('div', { class: 'callout', 'data-tone': tone }, ...content);

/**
 * A row of a list: a name with its labels, lines about it, and its buttons.
 * @param {object} row
 * @param {Child} row.title
 * @param {Child} [row.chips]
 * @param {Child[]} [row.lines]
 * @param {Child} [row.details] Stands below the lines.
 * @param {Child} [row.buttons]
 */
export function listRow({ title, chips, lines = [], details, buttons }) {
  return h(
    'li',
    {},
    h(
      'div',
      { class: 'grow' },
      h('div', { class: 'row-title' }, h('b', {}, h('bdi', {}, title)), chips),
      lines.map((line) => line !== false && h('p', { class: 'help' }, line)),
      details,
    ),
    buttons && actions(buttons),
  );
}

/**
 * @param {string} label
 * @param {HTMLElement[]} rows
 * @param {string} nothing Said when there is no row.
 */
export function list(label, rows, nothing) {
  if (rows.length === 0) return h('p', { class: 'empty' }, nothing);
  return h('ul', { class: 'rows wrapping', 'aria-label': label }, rows);
}

/**
 * It scrolls by itself, also by keyboard, where it is larger than its place.
 * @param {string} label
 * @param {string[]} headings
 * @param {Child[][]} rows
 */
export function table(label, headings, rows) {
  const head = headings.map((heading) => h('th', { scope: 'col' }, heading));
  const body = rows.map((cells) => h('tr', {}, ...cells.map((cell) => h('td', {}, cell))));
  return h(
    'div',
    { class: 'scrolling', role: 'group', 'aria-label': label, tabindex: 0 },
    h(
      'table',
      { class: 'ranks', 'aria-label': label },
      h('thead', {}, h('tr', {}, head)),
      h('tbody', {}, body),
    ),
  );
}
