// Builds elements. A string child always becomes a text node, so no data is ever read as markup.

import { guardAgainstDoubleTaps } from './double-tap.js';
import { embed, hasAttention, revealInArticle } from './embed.js';
import { withBase } from './site.js';

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[]} Child */
/** @typedef {(event: Event) => unknown} Listener */
/** @typedef {Record<string, string | number | boolean | undefined | Listener>} Attributes */

// Here, because every page and the console make their buttons with this module.
guardAgainstDoubleTaps();

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes] A function under `onclick` and the like becomes a listener.
 *   An `href` that starts with a slash is a path from the site's root, wherever that lies.
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(assign(document.createElement(tag), attributes), ...children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(
    assign(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes),
    ...children,
  );
}

/**
 * Replaces an element's children.
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  const present = children
    .flat()
    .filter((child) => child !== false && child !== null && child !== undefined);
  parent.replaceChildren(
    ...present.map((child) => (child instanceof Node ? child : String(child))),
  );
  return parent;
}

/**
 * @template {Element} Target
 * @param {Target} element
 * @param {Attributes} attributes
 */
function assign(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name.slice('on'.length), value);
    else if (name === 'href' && String(value).startsWith('/')) {
      element.setAttribute(name, withBase(String(value)));
    } else if (value !== false && value !== undefined) {
      element.setAttribute(name, value === true ? '' : String(value));
    }
  }
  return element;
}

/**
 * Text for screen readers alone.
 * @param {string} text
 */
export const screenReaderOnly = (text) => h('span', { class: 'visually-hidden' }, text);

/**
 * A sign for the eye alone.
 * @param {string} sign
 */
export const decorative = (sign) => h('span', { 'aria-hidden': 'true' }, sign);

/**
 * Tells screen readers of a change that the eye would simply see.
 * @param {string} text
 */
export function announce(text) {
  document.getElementById('announcer')?.replaceChildren(h('p', {}, text));
}

/**
 * Moves the focus into new content: to its word field, unless that would raise a phone's keyboard
 * unasked.
 * @param {HTMLElement} content
 */
export function focusWithin(content) {
  if (!hasAttention()) return;
  const field = matchMedia('(pointer: fine)').matches
    ? content.querySelector('[data-first-focus]')
    : null;
  const target = field ?? content.querySelector('h1, h2');
  if (!(target instanceof HTMLElement)) return;
  if (!field) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

/**
 * Scrolls as little as brings an element into sight, or its start if it is taller than the screen.
 * @param {HTMLElement} element
 * @param {boolean} [willGrow] It counts as tall already.
 */
export function reveal(element, willGrow = false) {
  if (embed) {
    revealInArticle(element);
    return;
  }
  const { top, height } = element.getBoundingClientRect();
  const isTall = willGrow || height > innerHeight;
  if (!isTall) element.scrollIntoView({ block: 'nearest' });
  else if (top < 0 || top > innerHeight / 2) element.scrollIntoView({ block: 'start' });
}

/** For when what they ask about has gone. A question counts as cancelled. */
export function closeDialogs() {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
}

export const prefersReducedMotion = () => matchMedia('(prefers-reduced-motion: reduce)').matches;

/**
 * Waits for effect, unless the player asked for less motion.
 * @param {number} milliseconds
 */
export function animationDelay(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, prefersReducedMotion() ? 0 : milliseconds));
}
