// The games. A game with the id `name` has:
//   name/page.js       its page at /name, which exports `render`
//   name/progress.js   a `Progress`, for the home page and the profile, listed in routine/games.js
//   name/icon.svg      its picture, which tests/tools/inline-icons.js copies for the home page
//   name/page.json     what a link to it unfurls to, with its name/card.png
//   messages.name      at least a `name` and a `description`, in every catalogue
// It may list further `pages`, each at /name/page from name/page/page.js. The masthead opens the first.
// A daily game's `render` hands its board and moves to daily/shell.js, or to puzzles/shell.js.
// It has a `language` if its words come in only one.
// Its styles are in styles/name.css.
// Its accents are red, green and blue, so that a style can make them translucent.

import { isAmong, site } from './core/site.js';

export const GAMES = /** @type {const} */ ([
  { id: 'letters', kind: 'daily', accents: { light: '98 54 196', dark: '190 166 255' } },
  { id: 'groups', kind: 'daily', accents: { light: '168 44 104', dark: '255 156 200' } },
  {
    id: 'define',
    language: 'en',
    kind: 'daily',
    accents: { light: '58 80 189', dark: '163 178 255' },
  },
  { id: 'challenge', kind: 'daily', accents: { light: '26 112 68', dark: '98 207 149' } },
  { id: 'duel', kind: 'versus', accents: { light: '116 64 174', dark: '201 166 247' } },
  {
    id: 'doantu',
    language: 'vi',
    kind: 'solo',
    pages: ['daily', 'room'],
    accents: { light: '176 58 34', dark: '255 160 136' },
  },
  {
    id: 'semantle',
    language: 'en',
    kind: 'solo',
    pages: ['daily', 'room'],
    accents: { light: '13 106 129', dark: '111 205 230' },
  },
  {
    id: 'noitu',
    language: 'vi',
    kind: 'versus',
    pages: ['room'],
    accents: { light: '146 74 0', dark: '255 190 110' },
  },
]);

/** @param {Game} game */
export const languageOfGame = (game) => ('language' in game ? game.language : undefined);

/**
 * Those that the host has picked, in the host's order, or else all in the site's languages.
 * @param {string[] | undefined} names
 * @param {string[]} languages
 */
export function gamesShown(names, languages) {
  const listed = names?.flatMap((name) => GAMES.filter(({ id }) => id === name)) ?? [...GAMES];
  if (listed.length < GAMES.length) return listed;
  return listed.filter((game) => isAmong(languages, languageOfGame(game)));
}

export const OFFERED_GAMES = gamesShown(site.games, site.languages);

/** @typedef {(typeof GAMES)[number]} Game */

/**
 * How far the player has come in the current game.
 * @typedef {{ label?: string, action: string, isDone?: boolean, href?: string }} Status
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
 * @property {string} [emoji] Stands for it in the day's share.
 * @property {string} [language] Of its words, if it has only one.
 */

/** @typedef {{ text: string, action: string, href: string, until?: number }} Reminder */

/**
 * @typedef {object} Progress
 * @property {string} [emoji] Of a game that is new every day.
 * @property {() => Promise<Status>} loadStatus Must make no player and start no game.
 * @property {() => Promise<Reminder[]>} [loadReminders] Of games that are about to be lost.
 * @property {(stats: Api.Stats) => HTMLElement | false} [homeChip]
 * @property {(stats: Api.Stats | undefined) => Tile} [dailyTile] Of a game that also has a daily word.
 * @property {(stats: Api.Stats) => boolean} [hasResults] Without any, it has no card and no line.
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

/** @param {Game} game */
export const isDaily = (game) =>
  game.kind === 'daily' || pathsOf(game).includes(`/${game.id}/daily`);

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
