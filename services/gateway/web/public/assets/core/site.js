// What the host has made of this site, as the server wrote it into the page.

import { LANGUAGES } from '../messages/languages.js';

/**
 * @typedef {object} Site
 * @property {string} name
 * @property {string} base The path that it lives under, or empty.
 * @property {boolean} [hasLogo]
 * @property {string[]} [pictures] Each is at /site/name.
 * @property {Record<string, Record<string, string>>} [gameNames] By language, and then by game.
 * @property {string[]} [games]
 * @property {string[]} languages Of the interface, the default first.
 * @property {string[]} embedOrigins
 * @property {boolean} [hasHostSignIn]
 * @property {string | null} [signInUrl]
 * @property {boolean} [ranksOnlyMembers]
 */

const written = globalThis.document?.querySelector('meta[name="site"]')?.getAttribute('content');

/**
 * The defaults serve the console and Node, which share some modules and have no such tag.
 * @type {Site}
 */
export const site = written
  ? JSON.parse(written)
  : { name: '', base: '', languages: Object.keys(LANGUAGES), embedOrigins: [] };

/** @param {string} game */
export const offers = (game) => site.games?.includes(game) ?? true;

/**
 * Whether words in a language are offered. The host leaves one out by leaving out its interface.
 * @param {string | undefined} code
 */
export const speaks = (code = '') => isAmong(site.languages, code);

/**
 * A language that has no interface cannot be left out.
 * @param {string[]} languages
 */
export const isAmong = (languages, code = '') => languages.includes(code) || !(code in LANGUAGES);

/**
 * The client names everything from the site's root. This is what the browser must ask for.
 * @param {string} path
 */
export const withBase = (path) => site.base + path;

/**
 * The server also answers without its base, so a path may lack it.
 * @param {string} path
 */
export function withoutBase(path) {
  return `${path}/`.startsWith(`${site.base}/`) ? path.slice(site.base.length) || '/' : path;
}

export const currentPath = () => withoutBase(location.pathname);
