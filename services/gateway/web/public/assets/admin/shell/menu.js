// The sections that the user's role has: beside the page, or on a phone behind a button.

import { fill, h } from '../../core/dom.js';
import { button } from '../../ui/widgets.js';
import { addressOf, currentAddress } from './address.js';
import { permittedSections } from './sections.js';

const menu = /** @type {HTMLElement} */ (document.getElementById('menu'));

export const menuButton = button(
  'Menu',
  () => setOpen(!menu.classList.contains('open')),
  'small menu-button',
);
menuButton.setAttribute('aria-controls', menu.id);

export function drawMenu() {
  const sections = permittedSections();
  const groups = [...new Set(sections.map(({ group }) => group))].map((title) =>
    h(
      'div',
      {},
      h('p', { class: 'eyebrow' }, title),
      h('ul', { 'aria-label': title }, sections.filter(({ group }) => group === title).map(item)),
    ),
  );
  fill(menu, groups);
  menu.hidden = sections.length === 0;
  setOpen(false);
}

/** @param {import('./sections.js').Section} section */
function item({ id, title }) {
  const attributes = {
    href: addressOf(id),
    'aria-current': id === currentAddress().section && 'page',
    onclick: () => setOpen(false),
  };
  return h('li', {}, h('a', attributes, title));
}

/** @param {boolean} isOpen */
function setOpen(isOpen) {
  menu.classList.toggle('open', isOpen);
  menuButton.setAttribute('aria-expanded', String(isOpen));
}
