// Which games and languages players are offered, so that the console lists no others.

import { isAmong, site } from '../core/site.js';
import { GAMES, gamesShown, languageOfGame } from '../games.js';
import { loadHomePage } from './requests.js';

let offer = site;

/** Only an owner may read the brand, but the home page tells everybody what comes of it. */
export async function refreshOffer() {
  const home = new DOMParser().parseFromString(await loadHomePage(), 'text/html');
  const written = home.querySelector('meta[name="site"]')?.getAttribute('content');
  offer = written ? JSON.parse(written) : site;
}

/** A host who picks a game by name has it in its own language, whatever those of the interface. */
const pickedGames = () => gamesShown(offer.games, offer.languages);

/**
 * @param {string} gameId
 * @param {string} [language] For a game that has several.
 */
export function isInSiteLanguage(gameId, language) {
  const game = GAMES.find(({ id }) => id === gameId);
  const onlyLanguage = game && languageOfGame(game);
  if (onlyLanguage && pickedGames().includes(game)) return true;
  return isAmong(offer.languages, onlyLanguage ?? language);
}

/** @param {Api.Contest} contest */
export function isContestInSiteLanguage({ id, isBuiltIn }) {
  const [name, language] = id.split('.');
  return !isBuiltIn || isInSiteLanguage(name === 'bonus' ? 'define' : name.split('-')[0], language);
}

/** @param {string} language */
export const isPlayedIn = (language) =>
  isAmong(offer.languages, language) ||
  pickedGames().some((game) => languageOfGame(game) === language);
