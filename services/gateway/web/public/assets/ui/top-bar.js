// A line above the page: news of a ban, a guest's way to sign in, and in an embed the way back to its game.

import { fill, h } from '../core/dom.js';
import { embed } from '../core/embed.js';
import { messages } from '../core/language.js';
import { info, isGuest } from '../core/session.js';
import { currentPath } from '../core/site.js';
import { icon } from './icons.js';
import { signInLink } from './sign-in.js';

/** @param {string} path */
const sectionOf = (path) => path.split('/')[1];

export function drawTopBar() {
  const isBanned = Boolean(info?.isBanned);
  const signIn = isGuest && !isBanned && signInLink();
  const hasLeftPuzzle = Boolean(embed?.query) && embed?.query !== location.search;
  const isAway = embed && (hasLeftPuzzle || sectionOf(embed.path) !== sectionOf(currentPath()));
  const bar = /** @type {HTMLElement} */ (document.getElementById('top-bar'));
  bar.setAttribute('aria-label', messages.common.shortcuts);
  bar.hidden = !signIn && !isAway && !isBanned;
  fill(
    bar,
    isAway &&
      h(
        'a',
        { class: 'back', href: `${embed?.path}${embed?.query}` },
        icon('previous'),
        messages.common.back,
      ),
    isBanned && h('p', { class: 'banned' }, messages.common.banned),
    signIn && h('p', {}, messages.common.asGuest, ' ', signIn),
  );
}
