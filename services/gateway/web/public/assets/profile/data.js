// The player's data: download it, leave it, or erase it.

import { call } from '../core/api.js';
import { h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { navigate } from '../core/router.js';
import { callAsPlayer } from '../core/session.js';
import { initData } from '../core/telegram.js';
import { forgetSaves } from '../challenge/saves.js';
import { confirmed, openDialog } from '../ui/dialog.js';
import { Notice } from '../ui/notice.js';
import { copyArea, copyButton } from '../ui/share.js';
import { button, card } from '../ui/widgets.js';

/** @param {Api.Profile} profile The player whom the page shows. */
export function dataCard(profile) {
  const notice = new Notice();

  /**
   * @param {string} action
   * @param {(name: string) => string} warningFor
   * @param {'POST' | 'DELETE'} method
   * @param {string} path
   */
  function exitButton(action, warningFor, method, path) {
    async function leave() {
      await call(method, path, undefined, { playerId: profile.playerId });
      forgetSaves();
      await navigate('/');
    }

    async function ask() {
      const question = { title: `${action}?`, warning: warningFor(profile.name), action };
      if (await confirmed(question)) await notice.attempt(leave);
    }

    return button(action, ask, 'small');
  }

  const { signOut, signOutWarning, erase, eraseWarning } = messages.profile;
  const actions = h(
    'div',
    { class: 'actions start' },
    button(messages.profile.download, () => notice.attempt(download), 'small'),
    !initData && exitButton(signOut, signOutWarning, 'POST', '/api/players/sign-out'),
    exitButton(erase, eraseWarning, 'DELETE', '/api/players/me'),
  );
  return card(messages.profile.data, actions, notice.element);
}

async function download() {
  const everything = JSON.stringify(await callAsPlayer('GET', '/api/players/me/export'), null, 2);
  if (initData) {
    // Telegram ignores a file that the page has made, and a plain link would lack the token.
    const intro = h('p', {}, messages.profile.copyData);
    openDialog(messages.profile.data, intro, copyArea(everything), copyButton(everything));
    return;
  }
  const file = new Blob([everything], { type: 'application/json' });
  h('a', { href: URL.createObjectURL(file), download: 'wordhall.json' }).click();
}
