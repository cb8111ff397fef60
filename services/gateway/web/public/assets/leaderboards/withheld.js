// Tells a player why the game that they have just finished is on no board.

import { call } from '../core/api.js';
import { fill, h } from '../core/dom.js';
import { keepFresh } from '../core/freshness.js';
import { messages } from '../core/language.js';
import { info } from '../core/session.js';
import { site } from '../core/site.js';
import { signInLink } from '../ui/sign-in.js';

/** A result may reach the boards a moment after its game has answered. */
export const SECOND_LOOK_MS = 3000;

/**
 * Stays empty for a result that is ranked, and when that cannot be told.
 * @param {(result: Api.WithheldResult) => boolean} isThisGame
 * @param {AbortSignal} signal
 * @param {string} [checking] What to say of a result that waits for a moderator.
 */
export function withheldNote(isThisGame, signal, checking = messages.withheld.checking) {
  const element = h('div', { class: 'withheld', role: 'status' });
  /** @type {Api.WithheldResult['reason'] | undefined} */
  let shown;

  async function update() {
    if (!info.player || signal.aborted) return;
    /** @type {Api.WithheldList | undefined} */
    const list = await call('GET', '/api/players/me/withheld').catch(() => undefined);
    const reason = list?.results.find(isThisGame)?.reason;
    if (!list || reason === shown) return;
    shown = reason;
    const { secondTry, struck } = messages.withheld;
    const texts = { checking, struck, second_try: secondTry };
    fill(element, reason && (reason === 'guest' ? howToJoin() : h('p', {}, texts[reason])));
  }

  update().then(() => shown ?? setTimeout(update, SECOND_LOOK_MS));
  keepFresh(signal, update);
  return element;
}

function howToJoin() {
  const { guest, signIn, linkTelegram } = messages.withheld;
  const offersTelegram = !site.hasHostSignIn && info.telegramBot;
  const advice = offersTelegram ? linkTelegram : site.hasHostSignIn && signIn(site.name);
  const style = 'button small primary';
  return [
    h('p', {}, guest, ' ', advice),
    offersTelegram
      ? h('a', { class: style, href: '/profile?show=telegram' }, messages.profile.link)
      : signInLink(style),
  ];
}
