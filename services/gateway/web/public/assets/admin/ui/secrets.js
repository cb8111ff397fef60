// Links, keys and secrets, which the server shows only once.

import { h } from '../../core/dom.js';
import { formatMoment } from '../../core/language.js';
import { openDialog } from '../../ui/dialog.js';
import { copyButton } from '../../ui/share.js';

/**
 * @param {string} title
 * @param {string} advice
 * @param {string} secret
 */
export function showSecret(title, advice, secret) {
  openDialog(
    title,
    h('p', {}, advice),
    h('div', { class: 'issued' }, h('code', {}, secret), copyButton(secret)),
    h('p', { class: 'help' }, 'Copy it now. It is not shown again.'),
  );
}

/**
 * @param {string} title
 * @param {string} advice
 * @param {import('../types.js').SignInLink} link
 */
export function showSignInLink(title, advice, { url, expiresAt }) {
  // A site with no public URL gives only a path.
  const { href } = new URL(url, location.href);
  showSecret(title, `${advice} It works once, until ${formatMoment(expiresAt)}.`, href);
}
