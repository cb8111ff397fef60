// The games. A game with the id `name` has:
//   name/page.js       its page at /name, which exports `render`
//   name/progress.js   a `Progress`, for the home page and the profile
//   name/icon.svg      its picture
//   name/page.json     what a link to it unfurls to, with its name/card.png
//   messages.name      at least a `name` and a `description`, in every catalogue
// It may list further `pages`, each at /name/page from name/page/page.js. The masthead opens the first.
// A daily game's `render` hands its board and moves to daily/shell.js, or to puzzles/shell.js.
// Its styles are in styles/name.css.
// Its accents are red, green and blue, so that a style can make them translucent.

import { site } from './core/site.js';

export const GAMES = /** @type {const} */ ([
  { id: 'letters', kind: 'daily', accents: { light: '98 54 196', dark: '190 166 255' } },
  { id: 'groups', kind: 'daily', accents: { light: '168 44 104', dark: '255 156 200' } },
  { id: 'define', kind: 'daily', accents: { light: '58 80 189', dark: '163 178 255' } },
  { id: 'challenge', kind: 'daily', accents: { light: '26 112 68', dark: '98 207 149' } },
  { id: 'duel', kind: 'versus', accents: { light: '116 64 174', dark: '201 166 247' } },
  {
    id: 'doantu',
    kind: 'solo',
    pages: ['daily', 'room'],
    accents: { light: '176 58 34', dark: '255 160 136' },
  },
  {
    id: 'semantle',
    kind: 'solo',
    pages: ['daily', 'room'],
    accents: { light: '13 106 129', dark: '111 205 230' },
  },
  {
    id: 'noitu',
    kind: 'versus',
    pages: ['room'],
    accents: { light: '146 74 0', dark: '255 190 110' },
  },
]);

/** Those that the host has not left out, in the host's order. */
export const OFFERED_GAMES =
  site.games?.flatMap((name) => GAMES.filter(({ id }) => id === name)) ?? GAMES;

/** @typedef {(typeof GAMES)[number]} Game */

/**
 * How far the player has come in the current game.
 * @typedef {{ label?: string, action: string, isDone?: boolean }} Status
 */

/**
 * A game on the home page.
 * @typedef {object} Tile
 * @property {Game['id']} id
 * @property {string} href
 * @property {string} name
 * @property {string} description
 * @property {Status} status
 * @property {HTMLElement | false} [chip]
 * @property {string} [language] Of its words, if it has only one.
 */

/** @typedef {{ text: string, action: string, href: string, until?: number }} Reminder */

/**
 * @typedef {object} Progress
 * @property {() => Promise<Status>} loadStatus Must make no player and start no game.
 * @property {() => Promise<Reminder[]>} [loadReminders] Of games that are about to be lost.
 * @property {(stats: Api.Stats) => HTMLElement | false} [homeChip]
 * @property {(stats: Api.Stats | undefined) => Tile} [leadTile] A second tile, above all others.
 * @property {(stats: Api.Stats) => HTMLElement} [profileCard]
 * @property {(stats: Api.Stats) => { emoji: string, text: string }} [shareLine]
 *   Games with the same emoji share a line.
 */

/**
 * A game's addresses, with the one that the masthead opens first.
 * @param {Game} game
 */
export function pathsOf(game) {
  const pages = 'pages' in game ? game.pages : [];
  return [...pages.map((page) => `/${game.id}/${page}`), `/${game.id}`];
}

/** @returns {Promise<(Game & Progress)[]>} */
export function importProgress() {
  return Promise.all(
    OFFERED_GAMES.map(async (game) => {
      const { progress } = await import(`./${game.id}/progress.js`);
      return { ...game, ...progress };
    }),
  );
}

/**
 * Gives an element a game's colour, or else the site's.
 * @param {HTMLElement} element
 * @param {string} id
 */
export function setAccent(element, id) {
  const accents = GAMES.find((game) => game.id === id)?.accents;
  element.style.setProperty('--light-accent', accents?.light ?? null);
  element.style.setProperty('--dark-accent', accents?.dark ?? null);
}
