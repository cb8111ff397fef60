// The site's logo and name, or the wordmark that stands for both.

import { h } from '../core/dom.js';
import { site, withBase } from '../core/site.js';
import { picture } from './icons.js';

/** More letters than these need smaller type, to fit beside a phone's buttons. */
const SHORT_NAME = 10;

/** Both themes' marks are drawn, and the style sheet shows one. */
export function brandMark() {
  const has = (/** @type {string} */ name) => site.pictures?.includes(name);
  const wordmark = has('wordmark') && 'wordmark';
  const logo = has('logo') && 'logo';
  if (!has('darkWordmark') && !has('darkLogo')) return mark(wordmark, logo);
  const dark = mark(
    has('darkWordmark') ? 'darkWordmark' : wordmark,
    has('darkLogo') ? 'darkLogo' : logo,
  );
  return [
    h('div', { class: 'in-light' }, mark(wordmark, logo)),
    h('div', { class: 'in-dark' }, dark),
  ];
}

/**
 * @param {string | false | undefined} wordmark The name of a picture, and likewise `logo`.
 * @param {string | false | undefined} logo
 */
function mark(wordmark, logo) {
  if (wordmark) {
    const src = withBase(`/site/${wordmark}`);
    return [h('img', { class: 'wordmark', 'data-picture': wordmark, src, alt: site.name })];
  }
  return [
    logo
      ? h('img', { class: 'logo', src: withBase(`/site/${logo}`), alt: '' })
      : picture('icon.svg'),
    h('span', { class: site.name.length > SHORT_NAME && 'long' }, site.name),
  ];
}
