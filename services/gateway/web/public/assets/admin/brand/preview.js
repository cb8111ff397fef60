// A small home page in each theme, with a brand that may not be saved yet.

import { h } from '../../core/dom.js';
import { gamesShown } from '../../games.js';
import { picture } from '../../ui/icons.js';
import { logoAddress } from '../shell/masthead.js';
import { pictureAddress } from './pictures.js';

/** @import { Look } from './brand.js' */

/**
 * @param {Look} look
 * @param {Look} stored
 * @param {import('./games.js').GameNames} usualNames
 */
export function previews(look, stored, usualNames) {
  const [language] = look.languages;
  const names = { ...usualNames[language], ...look.brand.gameNames?.[language] };
  const games = gamesShown(look.games, look.languages);
  return /** @type {const} */ (['light', 'dark']).map((theme) => {
    /** @param {import('../../games.js').Game} game */
    function tile({ id, accents }) {
      const element = h('li', {}, picture(`${id}/icon.svg`), h('b', { lang: language }, names[id]));
      element.style.setProperty('--accent', `rgb(${look.accents[theme] ?? accents[theme]})`);
      return element;
    }
    const codes = look.languages.length > 1 && look.languages.join(' · ').toUpperCase();
    return h(
      'div',
      {
        class: 'brand-preview',
        'data-theme': theme,
        role: 'group',
        'aria-label': `In the ${theme}`,
      },
      h(
        'div',
        { class: 'spread' },
        h('div', { class: 'brand' }, brandMark(look, stored, theme)),
        h('small', { class: 'muted' }, codes),
      ),
      h('ul', {}, games.map(tile)),
    );
  });
}

/**
 * @param {Look} look
 * @param {Look} stored
 * @param {'light' | 'dark'} theme
 */
function brandMark({ name, brand, pictures }, stored, theme) {
  const { logo, darkLogo, wordmark, darkWordmark } = brand.pictures ?? {};
  const ownWordmark = (theme === 'dark' && darkWordmark) || wordmark;
  if (ownWordmark) {
    return h('img', {
      class: 'wordmark',
      'data-picture': theme === 'dark' && !darkWordmark && 'wordmark',
      src: pictureAddress(ownWordmark),
      alt: name,
    });
  }
  const ownLogo = (theme === 'dark' && darkLogo) || logo;
  // The settings' logo has no address while a stored one covers it.
  const ofSettings = pictures.includes('logo') && !stored.brand.pictures?.logo;
  const src = ownLogo ? pictureAddress(ownLogo) : ofSettings && logoAddress();
  return [
    src ? h('img', { class: 'logo', src, alt: '' }) : picture('icon.svg'),
    h('span', {}, name),
  ];
}
