// People and keys: who may enter the console, and which programs may call its routes.

import { h } from '../../core/dom.js';
import { confirmed } from '../../ui/dialog.js';
import { button, card } from '../../ui/widgets.js';
import { request } from '../requests.js';
import { ROLES, SCOPES } from '../roles.js';
import { operator } from '../session.js';
import { refresh } from '../shell/router.js';
import { actionButton } from '../ui/actions.js';
import { field, optionGroup, textInput } from '../ui/fields.js';
import { openFormDialog } from '../ui/form.js';
import { actions, chip, list, listRow, page } from '../ui/layout.js';
import { showSecret, showSignInLink } from '../ui/secrets.js';

/** @import { NewKey, Operator, OperatorList, SignInLink } from '../types.js' */

export async function render() {
  /** @type {OperatorList} */
  const { operators } = await request('GET', '/operators');
  const people = operators.filter(({ role }) => role).map(personRow);
  const keys = operators.filter(({ role }) => !role).map(keyRow);
  return page(
    { title: 'People and keys', intro: 'Nobody else can see the console or change anything.' },
    card(
      'People',
      list('People', people, 'Nobody has been invited.'),
      actions(button('Invite somebody', openInvitationForm, 'primary')),
    ),
    card(
      'Keys',
      h('p', { class: 'muted' }, 'A key lets a program do a part of what the console does.'),
      list('Keys', keys, 'There is no key yet.'),
      actions(button('Make a key', openKeyForm)),
    ),
  );
}

/** @param {Operator} person */
function personRow({ id, name, role, hasSignedIn }) {
  const isMe = id === operator?.id;
  const newLink = async () =>
    showInvitation(await request('POST', '/invitations', { operatorId: id }));
  const warning = 'They are signed out at once, and their links stop working.';
  const remove = () => removeOperator(id, { title: `Remove ${name}?`, warning, action: 'Remove' });
  return listRow({
    title: name,
    chips: [isMe && chip('You', 'accent'), !hasSignedIn && chip('Invited', 'warning')],
    lines: [role && ROLES[role].title],
    buttons: !isMe && [
      actionButton('New link', newLink, { about: name }),
      actionButton('Remove', remove, { about: name }),
    ],
  });
}

/** @param {Operator} key */
function keyRow({ id, name, scopes }) {
  const titles = Object.entries(SCOPES)
    .filter(([scope]) => scopes.some((own) => own === scope))
    .map(([, { title }]) => title);
  const warning = 'Any program that uses this key stops working at once.';
  const revoke = () => removeOperator(id, { title: `Revoke ${name}?`, warning, action: 'Revoke' });
  return listRow({
    title: name,
    lines: [titles.join(', ')],
    buttons: actionButton('Revoke', revoke, { about: name }),
  });
}

/**
 * @param {string} id
 * @param {Parameters<typeof confirmed>[0]} question
 */
async function removeOperator(id, question) {
  if (!(await confirmed(question))) return;
  await request('DELETE', `/operators/${id}`);
  await refresh('Their access has ended.');
}

/** @param {SignInLink} link */
const showInvitation = (link) =>
  showSignInLink(
    'The invitation',
    'Send this link in private: it signs in whoever opens it.',
    link,
  );

function openInvitationForm() {
  const name = textInput('name', { required: true, autocapitalize: 'words', maxlength: 64 });
  const role = optionGroup('Role', 'radio', ROLES, ['editor']);
  openFormDialog({
    title: 'Invite somebody',
    fields: [field('Name', name), role.element],
    action: 'Make the link',
    submit: () => request('POST', '/invitations', { name: name.value, role: role.values()[0] }),
    onDone: (/** @type {SignInLink} */ link) => refresh().then(() => showInvitation(link)),
  });
}

function openKeyForm() {
  const name = textInput('name', { required: true, maxlength: 64 });
  const scopes = optionGroup('It may use', 'checkbox', SCOPES);
  openFormDialog({
    title: 'Make a key',
    fields: [field('Name', name, 'Such as the program that will use it.'), scopes.element],
    action: 'Make the key',
    submit: () => request('POST', '/keys', { name: name.value, scopes: scopes.values() }),
    async onDone(/** @type {NewKey} */ { key }) {
      await refresh();
      showSecret('The new key', 'Keep it as you would a password.', key);
    },
  });
}
