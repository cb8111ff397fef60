// Which games and languages players are offered, so that the console lists no others.

import { isAmong } from '../core/site.js';
import { GAMES, gamesShown, languageOfGame } from '../games.js';
import { info } from './session.js';

/** A host who picks a game by name has it in its own language, whatever those of the interface. */
const pickedGames = () => gamesShown(info.games, info.interfaceLanguages);

/**
 * @param {string} gameId
 * @param {string} [language] For a game that has several.
 */
export function isInSiteLanguage(gameId, language) {
  const game = GAMES.find(({ id }) => id === gameId);
  const onlyLanguage = game && languageOfGame(game);
  if (onlyLanguage && pickedGames().includes(game)) return true;
  return isAmong(info.interfaceLanguages, onlyLanguage ?? language);
}

/** @param {Api.Contest} contest */
export function isContestInSiteLanguage({ id, isBuiltIn }) {
  const [name, language] = id.split('.');
  return !isBuiltIn || isInSiteLanguage(name === 'bonus' ? 'define' : name.split('-')[0], language);
}

/** @param {string} language */
export const isPlayedIn = (language) =>
  isAmong(info.interfaceLanguages, language) ||
  pickedGames().some((game) => languageOfGame(game) === language);
