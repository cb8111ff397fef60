// The bar above every page.

import { fill, h } from '../../core/dom.js';
import { iconButton } from '../../ui/icons.js';
import { button } from '../../ui/widgets.js';
import { sitePath } from '../requests.js';
import { operator } from '../session.js';
import { openAccount } from './account.js';
import { menuButton } from './menu.js';

let logoQuery = '';

/** A page keeps the picture that it has once loaded from an address, so a new brand needs another. */
export const logoAddress = () => sitePath(`/site/logo${logoQuery}`);

/** @param {Api.Schemas['BrandInUse']} saved */
export function adoptBrand({ name, version }) {
  document.documentElement.dataset.siteName = name;
  logoQuery = `?version=${version}`;
}

export function drawMasthead() {
  const person = operator;
  fill(
    /** @type {HTMLElement} */ (document.getElementById('masthead')),
    button('Skip to content', () => document.getElementById('main')?.focus(), 'skip'),
    h(
      'a',
      { class: 'brand', href: sitePath('/'), title: 'Open the games' },
      h('img', { class: 'logo', src: logoAddress(), alt: '' }),
      h('span', {}, document.documentElement.dataset.siteName),
    ),
    h('span', { class: 'chip' }, 'Console'),
    person &&
      h(
        'div',
        { class: 'tools' },
        h('span', { class: 'operator-name muted' }, person.name),
        iconButton('person', 'Your account', () => openAccount(person)),
        menuButton,
      ),
  );
}
