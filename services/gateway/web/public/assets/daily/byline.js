// What an editor tells players of a puzzle.

import { h } from '../core/dom.js';
import { messages } from '../core/language.js';

/** @typedef {Api.Schemas['common.Byline']} Byline */

/** @param {Byline | undefined} byline */
export function bylineBlock(byline) {
  const { title, author, note } = byline ?? {};
  if (!title && !author && !note) return undefined;
  return h(
    'div',
    { class: 'byline' },
    Boolean(title) && h('p', { class: 'byline-title' }, h('bdi', {}, title)),
    author ? h('p', { class: 'muted' }, messages.daily.writtenBy(author)) : undefined,
    Boolean(note) && h('p', { class: 'byline-note' }, h('bdi', {}, note)),
  );
}

/**
 * It opens a new tab, since most sites refuse to be shown in an embed's frame.
 * @param {Byline | undefined} byline
 */
export function closingLink(byline) {
  const href = byline?.link ?? '';
  if (!/^https?:\/\//.test(href)) return undefined;
  const attributes = { class: 'closing-link', href, target: '_blank', rel: 'noopener' };
  return h('a', attributes, messages.daily.readMore(new URL(href).hostname));
}
