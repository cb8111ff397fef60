// The player's name, codes and data.

import { call } from '../core/api.js';
import { fill, h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { navigate, refresh } from '../core/router.js';
import { callAsPlayer } from '../core/session.js';
import { initData } from '../core/telegram.js';
import { forgetSaves } from '../challenge/saves.js';
import { confirmed } from '../ui/dialog.js';
import { Notice } from '../ui/failure.js';
import { shareButton } from '../ui/share.js';
import { TextForm } from '../ui/text-form.js';
import { button, card } from '../ui/widgets.js';

/**
 * @param {Api.Profile} profile
 * @param {HTMLElement} sharing
 */
export function nameCard({ name }, sharing) {
  /** @type {TextForm} */
  const form = new TextForm({
    label: messages.profile.name,
    action: messages.profile.save,
    attributes: { value: name, autocomplete: 'nickname', autocapitalize: 'words' },
    onSubmit: async (typed) => {
      await callAsPlayer('PATCH', '/api/players/me', { name: typed });
      form.notice.say(messages.profile.saved, 'good');
    },
  });
  return card(
    messages.profile.name,
    h('p', { class: 'muted' }, messages.profile.nameIntro),
    form.element,
    sharing,
  );
}

/**
 * @param {Api.Profile} profile
 * @param {boolean} hasPlayed Whether leaving this player would leave anything behind.
 */
export function recoveryCard({ hasRecoveryCode }, hasPlayed) {
  const issued = h('div', { class: 'issued', role: 'status' });
  const notice = new Notice();
  const issueButton = button(
    hasRecoveryCode ? messages.profile.replaceCode : messages.profile.makeCode,
    async () => {
      if (!hasRecoveryCode || (await confirmed(messages.profile.replaceQuestion))) {
        await notice.attempt(issue);
      }
    },
  );

  async function issue() {
    /** @type {Api.Code} */
    const { code } = await callAsPlayer('POST', '/api/players/me/recovery-code');
    hasRecoveryCode = true;
    issueButton.textContent = messages.profile.replaceCode;
    fill(
      issued,
      h('code', {}, code),
      h('p', { class: 'muted' }, messages.profile.codeWarning),
      shareButton(code, messages.profile.copy, 'small'),
    );
  }

  /** @param {string} code */
  async function restore(code) {
    if (hasPlayed && !(await confirmed(messages.profile.restoreQuestion))) return;
    await call('POST', '/api/players/recover', { code });
    await refresh();
  }

  // In Telegram the account decides who plays.
  const restoreForm =
    !initData &&
    new TextForm({
      label: messages.profile.haveCode,
      action: messages.profile.restore,
      onSubmit: restore,
    }).element;
  return card(
    messages.profile.recovery,
    h('p', { class: 'muted' }, messages.profile.recoveryIntro),
    issueButton,
    issued,
    notice.element,
    restoreForm,
  );
}

/**
 * @param {Api.Profile} profile
 * @param {string} bot
 */
export function telegramCard({ telegramId }, bot) {
  if (telegramId !== undefined) return card('Telegram', h('p', {}, `✓ ${messages.profile.linked}`));
  const issued = h('div', { class: 'issued', role: 'status' });
  const notice = new Notice();

  async function issue() {
    /** @type {Api.Code} */
    const { code } = await callAsPlayer('POST', '/api/players/me/link-code');
    const link = h(
      'a',
      {
        class: 'button small primary',
        href: `https://t.me/${bot}?start=${code}`,
        target: '_blank',
      },
      messages.profile.openTelegram,
    );
    fill(
      issued,
      h('code', {}, `/link ${code}`),
      h('p', { class: 'muted' }, messages.profile.linkHow(bot)),
      link,
    );
  }

  return card(
    'Telegram',
    h('p', { class: 'muted' }, messages.profile.telegramIntro),
    button(messages.profile.link, () => notice.attempt(issue)),
    issued,
    notice.element,
  );
}

export function dataCard() {
  const notice = new Notice();

  /** A plain link would lack the Mini App's token. */
  async function download() {
    const everything = JSON.stringify(await callAsPlayer('GET', '/api/players/me/export'), null, 2);
    h('a', {
      href: URL.createObjectURL(new Blob([everything], { type: 'application/json' })),
      download: 'wordhall.json',
    }).click();
  }

  /**
   * @param {string} action
   * @param {string} warning
   * @param {'POST' | 'DELETE'} method
   * @param {string} path
   */
  function exit(action, warning, method, path) {
    const leave = async () => {
      await call(method, path);
      forgetSaves();
      await navigate('/');
    };
    return button(
      action,
      async () =>
        (await confirmed({ title: `${action}?`, warning, action })) && notice.attempt(leave),
      'small',
    );
  }

  const actions = h(
    'div',
    { class: 'actions start' },
    button(messages.profile.download, () => notice.attempt(download), 'small'),
    !initData &&
      exit(
        messages.profile.signOut,
        messages.profile.signOutWarning,
        'POST',
        '/api/players/sign-out',
      ),
    exit(messages.profile.erase, messages.profile.eraseWarning, 'DELETE', '/api/players/me'),
  );
  return card(messages.profile.data, actions, notice.element);
}
