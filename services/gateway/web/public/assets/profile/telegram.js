// The code that links a Telegram account.

import { fill, h, reveal } from '../core/dom.js';
import { messages } from '../core/language.js';
import { callAsPlayer } from '../core/session.js';
import { Notice } from '../ui/notice.js';
import { button, card } from '../ui/widgets.js';

/**
 * @param {Api.Profile} profile
 * @param {string} bot
 */
export function telegramCard({ telegramId }, bot) {
  if (telegramId !== undefined) return card('Telegram', h('p', {}, `✓ ${messages.profile.linked}`));
  const issued = h('div', { class: 'issued', role: 'status' });
  const notice = new Notice();

  async function issue() {
    // A new code ends the old one, even if the reply is lost.
    fill(issued);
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
    reveal(issued);
  }

  return card(
    'Telegram',
    h('p', { class: 'muted' }, messages.profile.telegramIntro),
    button(messages.profile.link, () => notice.attempt(issue)),
    issued,
    notice.element,
  );
}
