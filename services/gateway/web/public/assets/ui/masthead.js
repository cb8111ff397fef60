// The bar above every page: the games, the language and the theme.

import { fill, h } from '../core/dom.js';
import { language, switchLanguage } from '../core/language.js';
import { refresh } from '../core/router.js';
import { save } from '../core/storage.js';
import { icon, iconButton, picture } from './icons.js';
import { text } from './text.js';
import { button } from './widgets.js';

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
systemIsDark.addEventListener('change', drawMasthead);

export function drawMasthead() {
  const skip = () => document.getElementById('main')?.focus();
  fill(
    /** @type {HTMLElement} */ (document.getElementById('masthead')),
    button(text.skipToContent, skip, 'skip'),
    link('/', { class: 'brand' }, picture('icon.svg'), 'Wordhall'),
    h(
      'nav',
      { 'aria-label': text.gamesMenu },
      Object.entries(text.games).map(([game, name]) => link(`/${game}`, {}, name)),
    ),
    h(
      'div',
      { class: 'tools' },
      link(
        '/leaderboards',
        { class: 'icon-button', 'aria-label': text.leaderboards, title: text.leaderboards },
        icon('podium'),
      ),
      link('/profile', { class: 'icon-button', 'aria-label': text.profile, title: text.profile }, icon('person')),
      languageButton(),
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
  return h('a', { href, 'aria-current': href === location.pathname && 'page', ...attributes }, content);
}

/** Speaks the language that it leads to, for those who cannot read the current one. */
function languageButton() {
  const [lang, label] = language === 'en' ? ['vi', 'VI: Tiếng Việt'] : ['en', 'EN: English'];
  const onclick = () => {
    switchLanguage();
    refresh();
  };
  return h('button', { class: 'icon-button', lang, 'aria-label': label, title: label, onclick }, lang.toUpperCase());
}

/** @returns {HTMLElement} */
function themeButton() {
  const { dataset } = document.documentElement;
  const isDark = dataset.theme ? dataset.theme === 'dark' : systemIsDark.matches;
  const toggle = iconButton(isDark ? 'sun' : 'moon', isDark ? text.useLight : text.useDark, () => {
    dataset.theme = isDark ? 'light' : 'dark';
    save('theme', dataset.theme);
    const opposite = themeButton();
    toggle.replaceWith(opposite);
    opposite.focus();
  });
  return toggle;
}
