// The language that challenges and duels are played in, which need not be that of the interface.

import { language, languageName } from './language.js';
import { info } from './session.js';
import { load, save } from './storage.js';

const KEY = 'wordLanguage';

/** The one last played or chosen, else that of the interface. */
export function wordLanguage() {
  const preferences = [String(load(KEY)), language, 'en'];
  return preferences.find((code) => info.languages.includes(code)) ?? info.languages[0];
}

/** @param {string} code */
export function rememberWordLanguage(code) {
  save(KEY, code);
}

/**
 * The server's languages with their captions.
 * @returns {[string, string][]}
 */
export const wordLanguageOptions = () => info.languages.map((code) => [code, languageName(code)]);
