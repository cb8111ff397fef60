// What somebody sees before they are signed in.

import { h } from '../../core/dom.js';
import { request } from '../requests.js';
import { operator } from '../session.js';
import { field, textInput } from '../ui/fields.js';
import { form } from '../ui/form.js';
import { messagePage } from '../ui/layout.js';
import { forgetAllUnsaved } from '../unsaved.js';

export function signedOutPage() {
  return messagePage(
    'You are signed out',
    h('p', {}, 'The console opens with a one-time link. Ask an owner of this site for one.'),
    h(
      'p',
      { class: 'help' },
      'If you run the server, this command prints one: ',
      h('code', {}, 'wordhall admin invite --role owner'),
    ),
  );
}

/**
 * It waits for a click, so that a mail program that opens links does not use the invitation up.
 * @param {string} invitation
 */
export function invitationPage(invitation) {
  const name = textInput('name', { autocomplete: 'name', autocapitalize: 'words', maxlength: 64 });
  async function accept() {
    await request('POST', '/session', { invitation, name: name.value.trim() || undefined });
    if (operator) forgetAllUnsaved();
    // The used link leaves the browser's history.
    location.replace('#');
  }
  return messagePage(
    'Welcome to the console',
    h('p', {}, 'This link signs you in on this device for 14 days. It works once.'),
    operator && h('p', {}, `It takes the place of ${operator.name}, who is signed in here.`),
    form(
      [field('Your name', name, 'Shown beside your changes. Only needed the first time.')],
      'Sign in',
      accept,
    ),
  );
}
