// The language that games are played in, which need not be that of the interface.

import { language, languageName } from './language.js';
import { info } from './session.js';
import { site, speaks } from './site.js';
import { load, save } from './storage.js';

const KEY = 'wordLanguage';

/** The server's, less those that the site leaves out. Until it has answered, the site's own. */
export function wordLanguages() {
  const all = info?.languages ?? site.languages;
  return all.some(speaks) ? all.filter(speaks) : all;
}

/** The one last played or chosen, else that of the interface. */
export function wordLanguage() {
  const offered = wordLanguages();
  return [String(load(KEY)), language, 'en'].find((code) => offered.includes(code)) ?? offered[0];
}

/** @param {string} code */
export function rememberWordLanguage(code) {
  save(KEY, code);
}

/**
 * The languages with their captions.
 * @returns {[string, string][]}
 */
export const wordLanguageOptions = () => wordLanguages().map((code) => [code, languageName(code)]);
