// The games, in the masthead's order. A game with the id `name` has:
//   name/page.js       its page at /name, which exports `render`
//   name/progress.js   a `Progress`, for the home page and the profile
//   name/icon.svg      its picture
//   messages.name      at least a `name` and a `description`, in every catalogue

export const GAMES = /** @type {const} */ ([
  { id: 'define', kind: 'daily', accent: 'light-dark(#3a50bd, #a3b2ff)' },
  { id: 'challenge', kind: 'daily', accent: 'light-dark(#1a7044, #62cf95)' },
  { id: 'duel', kind: 'versus', accent: 'light-dark(#7440ae, #c9a6f7)' },
  { id: 'doantu', kind: 'solo', accent: 'light-dark(#b03a22, #ffa088)' },
  { id: 'semantle', kind: 'solo', accent: 'light-dark(#0d6a81, #6fcde6)' },
]);

/** @typedef {(typeof GAMES)[number]} Game */

/**
 * How far the player has come in the current game.
 * @typedef {{ label?: string, action: string, isDone?: boolean }} Status
 */

/**
 * @typedef {object} Progress
 * @property {() => Promise<Status>} loadStatus Must make no player and start no game.
 * @property {() => HTMLElement[]} [homeBanners]
 * @property {(stats: Api.Stats) => HTMLElement | false} [homeChip]
 * @property {(stats: Api.Stats) => HTMLElement} [profileCard]
 * @property {(stats: Api.Stats) => number} [timesPlayed]
 * @property {(stats: Api.Stats) => { emoji: string, text: string }} [shareLine]
 *   Games with the same emoji share a line.
 */

/** @returns {Promise<(Game & Progress)[]>} */
export function importProgress() {
  return Promise.all(
    GAMES.map(async (game) => {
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
  element.style.setProperty('--accent', GAMES.find((game) => game.id === id)?.accent ?? null);
}
