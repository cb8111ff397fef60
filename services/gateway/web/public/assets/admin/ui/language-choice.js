// Which language's words a page is about.

import { dropdown } from '../../ui/widgets.js';
import { isPlayedIn } from '../offer.js';
import { info } from '../session.js';
import { setParams } from '../shell/router.js';

const NAMES = new Intl.DisplayNames(['en'], { type: 'language' });

/** @param {string} code */
export const languageTitle = (code) => NAMES.of(code) ?? code;

/** @param {URLSearchParams} params */
export function languageChoice(params) {
  const languages = info.languages.some(isPlayedIn)
    ? info.languages.filter(isPlayedIn)
    : info.languages;
  const language = languages.find((code) => code === params.get('language')) ?? languages[0];
  /** @type {[string, string][]} */
  const options = languages.map((code) => [code, languageTitle(code)]);
  const element = dropdown('Language', options, language, (code) => setParams({ language: code }));
  return { language, element };
}
