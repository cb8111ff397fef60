// The code that links an account on Telegram or Discord.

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
  const { linked, telegramIntro, link, linkHow, openTelegram } = messages.profile;
  if (telegramId !== undefined) return card('Telegram', h('p', {}, `✓ ${linked}`));
  return linkCard('Telegram', telegramIntro, link, (code) => [
    h('code', {}, `/link ${code}`),
    h('p', { class: 'muted' }, linkHow(bot)),
    h(
      'a',
      {
        class: 'button small primary',
        href: `https://t.me/${bot}?start=${code}`,
        target: '_blank',
      },
      openTelegram,
    ),
  ]);
}

/**
 * @param {Api.Profile} profile
 * @param {string} bot
 */
export function discordCard({ discordId }, bot) {
  const { discordLinked, discordIntro, linkDiscord, discordHow } = messages.profile;
  if (discordId !== undefined) return card('Discord', h('p', {}, `✓ ${discordLinked}`));
  return linkCard('Discord', discordIntro, linkDiscord, (code) => [
    h('code', {}, code),
    h('p', { class: 'muted' }, discordHow(bot)),
  ]);
}

/**
 * @param {string} title
 * @param {string} intro
 * @param {string} label Of its button.
 * @param {(code: string) => HTMLElement[]} instructions
 */
function linkCard(title, intro, label, instructions) {
  const issued = h('div', { class: 'issued', role: 'status' });
  const notice = new Notice();

  async function issue() {
    // A new code ends the old one, even if the reply is lost.
    fill(issued);
    /** @type {Api.Code} */
    const { code } = await callAsPlayer('POST', '/api/players/me/link-code');
    fill(issued, ...instructions(code));
    reveal(issued);
  }

  return card(
    title,
    h('p', { class: 'muted' }, intro),
    button(label, () => notice.attempt(issue)),
    issued,
    notice.element,
  );
}
