// The bar above every page: the games, the language and the theme.

import { fill, h } from '../core/dom.js';
import { embed } from '../core/embed.js';
import { chooseLanguage, language, messages } from '../core/language.js';
import { refresh } from '../core/router.js';
import { currentPath, site } from '../core/site.js';
import { chooseTheme, currentTheme, systemIsDark } from '../core/theme.js';
import { rememberWordLanguage } from '../core/word-language.js';
import { OFFERED_GAMES, pathsOf } from '../games.js';
import { LANGUAGES } from '../messages/languages.js';
import { brandMark } from './brand-mark.js';
import { icon, iconButton } from './icons.js';
import { button } from './widgets.js';

systemIsDark.addEventListener('change', () => messages && drawMasthead());

export function drawMasthead() {
  if (embed) return;
  const skip = () => document.getElementById('main')?.focus();
  fill(
    /** @type {HTMLElement} */ (document.getElementById('masthead')),
    button(messages.common.skipToContent, skip, 'skip'),
    link('/', { class: 'brand' }, ...brandMark()),
    h('nav', { 'aria-label': messages.common.gamesMenu }, OFFERED_GAMES.map(gameLink)),
    h(
      'div',
      { class: 'tools' },
      link(
        '/leaderboards',
        {
          class: 'icon-button',
          'aria-label': messages.common.leaderboards,
          title: messages.common.leaderboards,
        },
        icon('podium'),
      ),
      link(
        '/profile',
        {
          class: 'icon-button',
          'aria-label': messages.common.profile,
          title: messages.common.profile,
        },
        icon('person'),
      ),
      site.languages.length > 1 && languageButton(),
      themeButton(),
    ),
  );
}

/**
 * @param {string} href
 * @param {import('../core/dom.js').Attributes} attributes
 * @param {(Node | string)[]} content
 */
function link(href, attributes, ...content) {
  return h('a', { href, 'aria-current': href === currentPath() && 'page', ...attributes }, content);
}

/** @param {import('../games.js').Game} game */
function gameLink(game) {
  const paths = pathsOf(game);
  const isCurrent = paths.includes(currentPath());
  return link(paths[0], { 'aria-current': isCurrent && 'page' }, messages[game.id].name);
}

/** Leads to the next language, and speaks it, for those who cannot read the current one. */
function languageButton() {
  const codes = site.languages;
  const lang = codes[(codes.indexOf(language) + 1) % codes.length];
  const label = `${lang.toUpperCase()}: ${LANGUAGES[lang]}`;
  const onclick = () => {
    chooseLanguage(lang);
    // Anywhere else, that would swap the game on the screen for another.
    if (currentPath() === '/') rememberWordLanguage(lang);
    refresh();
  };
  return h(
    'button',
    { class: 'icon-button', lang, 'aria-label': label, title: label, onclick },
    lang.toUpperCase(),
  );
}

/** @returns {HTMLElement} */
function themeButton() {
  const isDark = currentTheme() === 'dark';
  const toggle = iconButton(
    isDark ? 'sun' : 'moon',
    isDark ? messages.common.useLight : messages.common.useDark,
    () => {
      chooseTheme(isDark ? 'light' : 'dark');
      const opposite = themeButton();
      toggle.replaceWith(opposite);
      opposite.focus();
    },
  );
  return toggle;
}
