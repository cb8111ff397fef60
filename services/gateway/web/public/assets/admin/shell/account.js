// The signed-in person's own dialog.

import { h } from '../../core/dom.js';
import { chooseTheme, currentTheme } from '../../core/theme.js';
import { openDialog } from '../../ui/dialog.js';
import { choice } from '../../ui/widgets.js';
import { request } from '../requests.js';
import { ROLES } from '../roles.js';
import { actionButton } from '../ui/actions.js';
import { ConsoleNotice } from '../ui/failure.js';
import { showSignInLink } from '../ui/secrets.js';
import { forgetAllUnsaved } from '../unsaved.js';

/** @type {['light' | 'dark', string][]} */
const THEMES = [
  ['light', 'Light'],
  ['dark', 'Dark'],
];

/** @param {import('../types.js').Operator} operator */
export function openAccount({ name, role }) {
  const notice = new ConsoleNotice();
  const dialog = openDialog(
    name,
    role && h('p', { class: 'muted' }, `${ROLES[role].title}. ${ROLES[role].description}`),
    choice('Theme', THEMES, currentTheme() === 'dark' ? 'dark' : 'light', chooseTheme),
    actionButton('Sign in on another device', linkDevice, { style: '', notice }),
    actionButton('Sign out', signOut, { style: '', notice }),
    h('p', { class: 'help' }, 'There is no password: to come back, you need a new link.'),
    notice.element,
  );

  async function linkDevice() {
    const link = await request('POST', '/session/link');
    dialog.close();
    showSignInLink('Sign in on another device', 'Open this link there.', link);
  }
}

async function signOut() {
  await request('DELETE', '/session');
  forgetAllUnsaved();
  // A reload also drops whatever the page still holds, such as a sheet of future answers.
  location.reload();
}
