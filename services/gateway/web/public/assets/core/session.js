// Who is playing, and what time the server says it is.

import { Failure, call, failedWith, useBearerToken } from './api.js';
import { initData } from './telegram.js';

/**
 * Read again at every page.
 * @type {Api.Info}
 */
export let info;

let clockOffset = 0;
/** @type {Promise<Api.Player> | undefined} */
let signingUp;

/** The server's time: the device's clock may be wrong. */
export const now = () => Date.now() + clockOffset;

export async function refreshInfo() {
  if (initData && !info?.player) await signInFromTelegram();
  info = await call('GET', '/api/info');
  clockOffset = info.now - Date.now();
}

/** The player, who is made without a question when first needed. */
export async function currentPlayer() {
  if (info.player) return info.player;
  signingUp ??= signUp().finally(() => (signingUp = undefined));
  return signingUp;
}

/**
 * A request that needs a player.
 * @template Reply
 * @param {'GET' | 'POST' | 'PATCH' | 'DELETE'} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<Reply>}
 */
export async function callAsPlayer(method, path, body) {
  await currentPlayer();
  try {
    return await call(method, path, body);
  } catch (error) {
    // The player was signed out elsewhere, so a retry has to sign in again.
    if (failedWith(error, 'unauthenticated')) info.player = undefined;
    throw error;
  }
}

/**
 * A link for other people.
 * @param {string} path
 */
export const publicLink = (path) => (info.publicUrl ?? location.origin) + path;

async function signUp() {
  // Another tab may have made the player since this page was opened.
  await refreshInfo();
  if (info.player) return info.player;
  /** @type {Api.Session} */
  const session = await call('POST', '/api/players', {});
  info.player = { id: session.playerId, name: session.name };
  return info.player;
}

async function signInFromTelegram() {
  try {
    /** @type {Api.Session} */
    const session = await call('POST', '/api/players/telegram', { initData });
    useBearerToken(session.token);
  } catch (error) {
    throw failedWith(error, 'unauthenticated', 'not_found')
      ? new Failure(403, { error: 'telegram_launch' })
      : error;
  }
}
