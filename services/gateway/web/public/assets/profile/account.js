// The player's name, codes and data.

import { call } from '../core/api.js';
import { fill, h } from '../core/dom.js';
import { navigate, refresh } from '../core/router.js';
import { callAsPlayer } from '../core/session.js';
import { initData } from '../core/telegram.js';
import { forgetSaves } from '../challenge/saves.js';
import { confirmed } from '../ui/dialog.js';
import { Notice } from '../ui/failure.js';
import { shareButton } from '../ui/share.js';
import { TextForm } from '../ui/text-form.js';
import { button, card } from '../ui/widgets.js';
import { text } from './text.js';

/** @param {Api.Profile} profile @param {HTMLElement} sharing */
export function nameCard({ name }, sharing) {
  /** @type {TextForm} */
  const form = new TextForm({
    label: text.name,
    action: text.save,
    attributes: { value: name, autocomplete: 'nickname', autocapitalize: 'words' },
    onSubmit: async (typed) => {
      await callAsPlayer('PATCH', '/api/players/me', { name: typed });
      form.notice.say(text.saved, 'good');
    },
  });
  return card(text.name, h('p', { class: 'muted' }, text.nameIntro), form.element, sharing);
}

/**
 * @param {Api.Profile} profile
 * @param {boolean} hasPlayed Whether leaving this player would leave anything behind.
 */
export function recoveryCard({ hasRecoveryCode }, hasPlayed) {
  const [issued, notice] = [h('div', { class: 'issued', role: 'status' }), new Notice()];
  const issueButton = button(hasRecoveryCode ? text.replaceCode : text.makeCode, async () => {
    if (!hasRecoveryCode || (await confirmed(text.replaceQuestion))) await notice.attempt(issue);
  });

  async function issue() {
    /** @type {Api.Code} */
    const { code } = await callAsPlayer('POST', '/api/players/me/recovery-code');
    [hasRecoveryCode, issueButton.textContent] = [true, text.replaceCode];
    fill(
      issued,
      h('code', {}, code),
      h('p', { class: 'muted' }, text.codeWarning),
      shareButton(code, text.copy, 'small'),
    );
  }

  /** @param {string} code */
  async function restore(code) {
    if (hasPlayed && !(await confirmed(text.restoreQuestion))) return;
    await call('POST', '/api/players/recover', { code });
    await refresh();
  }

  // In Telegram the account decides who plays.
  const restorer = !initData && new TextForm({ label: text.haveCode, action: text.restore, onSubmit: restore }).element;
  return card(
    text.recovery,
    h('p', { class: 'muted' }, text.recoveryIntro),
    issueButton,
    issued,
    notice.element,
    restorer,
  );
}

/** @param {Api.Profile} profile @param {string} bot */
export function telegramCard({ telegramId }, bot) {
  if (telegramId !== undefined) return card('Telegram', h('p', {}, `✓ ${text.linked}`));
  const [issued, notice] = [h('div', { class: 'issued', role: 'status' }), new Notice()];

  async function issue() {
    /** @type {Api.Code} */
    const { code } = await callAsPlayer('POST', '/api/players/me/link-code');
    const link = h(
      'a',
      { class: 'button small primary', href: `https://t.me/${bot}?start=${code}`, target: '_blank' },
      text.openTelegram,
    );
    fill(issued, h('code', {}, `/link ${code}`), h('p', { class: 'muted' }, text.linkHow(bot)), link);
  }

  return card(
    'Telegram',
    h('p', { class: 'muted' }, text.telegramIntro),
    button(text.link, () => notice.attempt(issue)),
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
      async () => (await confirmed({ title: `${action}?`, warning, action })) && notice.attempt(leave),
      'small',
    );
  }

  const actions = h(
    'div',
    { class: 'actions start' },
    button(text.download, () => notice.attempt(download), 'small'),
    !initData && exit(text.signOut, text.signOutWarning, 'POST', '/api/players/sign-out'),
    exit(text.erase, text.eraseWarning, 'DELETE', '/api/players/me'),
  );
  return card(text.data, actions, notice.element);
}
