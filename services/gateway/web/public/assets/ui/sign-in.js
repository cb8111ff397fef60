// The way to the host's own sign-in page.

import { h } from '../core/dom.js';
import { embed, tellHost } from '../core/embed.js';
import { noteDeparture } from '../core/host-sign-in.js';
import { messages } from '../core/language.js';
import { site } from '../core/site.js';

let articleAddress = '';

/** @param {string} address Of the article that this page is embedded in. */
export function setReturnAddress(address) {
  articleAddress = address;
}

export function signInLink(style = '') {
  if (!site.signInUrl) return undefined;
  const url = new URL(site.signInUrl);
  const address = () => {
    url.searchParams.set('return_to', articleAddress || location.href);
    return url.href;
  };
  const link = h(
    'a',
    { class: style, href: address(), target: embed && '_top' },
    messages.common.signIn,
  );
  link.addEventListener('click', (event) => {
    // A page may rewrite its address after it is drawn.
    link.href = address();
    const staysHere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (staysHere) return;
    if (!embed) return noteDeparture();
    // The article follows the link itself, or it could be gone before it heard why.
    event.preventDefault();
    tellHost({ type: 'leaving-to-sign-in', address: link.href });
  });
  return link;
}
