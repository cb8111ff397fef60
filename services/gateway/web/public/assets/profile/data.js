// The player's data: download it, leave it, or erase it.

import { call } from '../core/api.js';
import { h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { navigate } from '../core/router.js';
import { callAsPlayer, signOut } from '../core/session.js';
import { site } from '../core/site.js';
import { initData } from '../core/telegram.js';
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
   * @param {() => Promise<unknown>} exit
   */
  function exitButton(action, warningFor, exit) {
    async function leave() {
      await exit();
      await navigate('/');
    }

    async function ask() {
      const question = { title: `${action}?`, warning: warningFor(profile.name), action };
      if (await confirmed(question)) await notice.attempt(leave);
    }

    return button(action, ask, 'small');
  }

  const { playerId } = profile;
  const { erase, eraseWarning, memberSignOutWarning, signOutWarning } = messages.profile;
  const warning = site.hasHostSignIn && profile.isMember ? memberSignOutWarning : signOutWarning;
  const actions = h(
    'div',
    { class: 'actions start' },
    button(messages.profile.download, () => notice.attempt(download), 'small'),
    !initData && exitButton(messages.profile.signOut, warning, () => signOut(playerId)),
    exitButton(erase, eraseWarning, () =>
      call('DELETE', '/api/players/me', undefined, { playerId }),
    ),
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
  const name =
    site.name
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join('-') ?? 'games';
  h('a', { href: URL.createObjectURL(file), download: `${name}.json` }).click();
}
