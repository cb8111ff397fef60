// Which games and languages the site shows, in which order, and what it calls the games.

import { h } from '../../core/dom.js';
import { GAMES } from '../../games.js';
import { textInput } from '../ui/fields.js';
import { languageTitle } from '../ui/language-choice.js';
import { orderedChoice } from './ordered-choice.js';

/** @import { Editor } from './brand.js' */
/** @typedef {Record<string, Record<string, string>>} GameNames By language, and then by game. */

/**
 * @param {string[]} languages
 * @returns {Promise<GameNames>}
 */
export async function loadUsualNames(languages) {
  const entries = languages.map(async (code) => {
    const { messages } = await import(`../../messages/${code}.js`);
    return [code, Object.fromEntries(GAMES.map(({ id }) => [id, messages[id].name]))];
  });
  return Object.fromEntries(await Promise.all(entries));
}

/**
 * @param {Editor} editor
 * @param {GameNames} usualNames
 */
export function gameFields({ brand, look, change }, usualNames) {
  /**
   * @param {string} game
   * @param {string} language
   */
  function nameInput(game, language) {
    const input = textInput(`${game}-${language}`, {
      value: brand.gameNames?.[language]?.[game],
      placeholder: usualNames[language][game],
      maxlength: 40,
      'aria-label': `Name of ${usualNames.en[game]} in ${languageTitle(language)}`,
    });
    input.addEventListener('input', () => {
      const names = { ...brand.gameNames?.[language], [game]: input.value.trim() };
      if (!names[game]) delete names[game];
      change({ gameNames: { ...brand.gameNames, [language]: names } });
    });
    return input;
  }

  const languages = look.allLanguages.map(languageTitle).join(' and ');
  return [
    h(
      'p',
      { class: 'help' },
      `Choose and order the games, and rename them in ${languages}. While all are ticked, a game in a language that you leave out is hidden too.`,
    ),
    orderedChoice({
      label: 'Games',
      all: look.allGames,
      chosen: brand.games ?? look.games,
      titleOf: (game) => usualNames.en[game],
      fieldsOf: (game) => look.allLanguages.map((language) => nameInput(game, language)),
      onChange: (games) => change({ games }),
    }),
  ];
}

/** @param {Editor} editor */
export const languageFields = ({ brand, look, change }) => [
  h('p', { class: 'help' }, 'The first is for readers whose browser asks for none of them.'),
  orderedChoice({
    label: 'Languages',
    all: look.allLanguages,
    chosen: brand.languages ?? look.languages,
    titleOf: languageTitle,
    onChange: (languages) => change({ languages }),
  }),
];
