// Whether this page is a frame that embed.js has put in a host's article.

import { site } from './site.js';

/** A frame keeps its name through reloads, with no storage and nothing in its address. */
const NAME_PREFIX = 'wordhall-embed?';

export const embed = readName();

/** What a share links to, where this page stands in an article. */
export let articleLink = '';

/** @param {string} address */
export function setArticleLink(address) {
  articleLink = address;
}

/**
 * The browser drops the message unless the page around this frame has the allowed origin.
 * @param {FrameMessage} message
 */
export function tellHost(message) {
  if (embed) parent.postMessage(message, embed.origin);
}

/** An embedded game leaves the article's focus and scrolling alone until the reader turns to it. */
export const hasAttention = () => !embed || document.hasFocus();

/**
 * Has the article scroll to an element, once the frame has grown to hold it.
 * @param {Element} element
 */
export function revealInArticle(element) {
  const ask = () => {
    const { top, height } = element.getBoundingClientRect();
    if (height > 0) tellHost({ type: 'reveal', top: top + scrollY, height });
  };
  if (hasAttention()) requestAnimationFrame(() => setTimeout(ask));
}

/**
 * As frame-ancestors reads it, where https://*.example.com stands for every subdomain.
 * @param {string} pattern
 * @param {string} origin
 */
export function matchesOrigin(pattern, origin) {
  const [scheme, domain] = pattern.split('://*.');
  if (!domain) return origin === pattern;
  const subdomain = origin.slice(`${scheme}://`.length, -`.${domain}`.length);
  return /^[\w.-]+$/.test(subdomain) && origin === `${scheme}://${subdomain}.${domain}`;
}

function readName() {
  if (!globalThis.window?.name.startsWith(NAME_PREFIX) || parent === window) return undefined;
  const values = new URLSearchParams(window.name.slice(NAME_PREFIX.length));
  const origin = values.get('origin') ?? '';
  const allowed = [location.origin, ...site.embedOrigins];
  if (!allowed.some((pattern) => matchesOrigin(pattern, origin))) return undefined;
  return {
    origin,
    path: `/${values.get('game') ?? ''}`,
    /** Names the article's own puzzle, or is empty. */
    query: values.get('query') ?? '',
    language: values.get('language'),
    theme: ['light', 'dark'].find((theme) => theme === values.get('theme')),
  };
}
