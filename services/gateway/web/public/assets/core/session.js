// Who is playing, and what time the server says it is.

import {
  Failure,
  TOKEN_KEY,
  call,
  failedWith,
  forgetEarlyReplies,
  randomId,
  useBearerToken,
  usePlayerId,
} from './api.js';
import { embed } from './embed.js';
import { messages } from './language.js';
import { site } from './site.js';
import { copyToHost, forget, load, save } from './storage.js';
import { initData } from './telegram.js';

const SIGN_OUT_KEY = 'signingOutOthers';
const RETURNING_KEY = 'hasPlayed';
/** For the requests that find out who is playing. */
export const AS_ANYBODY = { playerId: '' };

/**
 * Read again at every page, and whenever a page catches up.
 * @type {Api.Info}
 */
export let info;

/** Known only on a site that has a sign-in page to offer. */
export let isGuest = false;

let clockOffset = 0;
let isInfoFresh = false;
/**
 * The ids of creations that have had no answer, by what they ask for.
 * @type {Map<string, string>}
 */
const unanswered = new Map();
/** @type {Promise<Api.Player> | undefined} */
let signingUp;

/** The server's time: the device's clock may be wrong. */
export const now = () => Date.now() + clockOffset;

export async function refreshInfo() {
  if (initData && !info) await signInFromTelegram();
  if (load(SIGN_OUT_KEY)) await finishSigningOutOthers().catch(ignoreRefusal);
  let fresh = await loadInfo();
  if (initData && !fresh.player) {
    await signInFromTelegram();
    fresh = await loadInfo();
  }
  if (site.signInUrl) isGuest = !fresh.player || !(await loadMembership());
  info = fresh;
  clockOffset = info.now - Date.now();
  notePlayer();
}

/** In an article or in Telegram, who plays is settled only by further messages. */
export const playsByCookie = !embed && !initData;

/** Whether this browser is likely to have a player, before the server has said so. */
export const isReturning = () => Boolean(load(RETURNING_KEY));

function notePlayer() {
  usePlayerId(info.player?.id ?? '');
  if (playsByCookie) save(RETURNING_KEY, Boolean(info.player));
}

/**
 * Runs work that follows straight on `refreshInfo`, so that a sign-up need not read it again.
 * @template Result
 * @param {() => Promise<Result>} work
 */
export function withFreshInfo(work) {
  isInfoFresh = true;
  return work().finally(() => (isInfoFresh = false));
}

/** The player, who is made without a question when first needed. */
async function currentPlayer() {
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
  return call(method, path, body);
}

/**
 * Makes a league, a duel or the like. Asking again after a lost reply gets the same one.
 * @template Reply
 * @param {string} path
 * @param {object} body
 * @returns {Promise<Reply>}
 */
export async function create(path, body) {
  const wish = JSON.stringify([path, body]);
  const requestId = unanswered.get(wish) ?? randomId();
  unanswered.set(wish, requestId);
  /** @type {Reply} */
  const reply = await callAsPlayer('POST', path, { ...body, requestId });
  unanswered.delete(wish);
  return reply;
}

/**
 * This also ends the browser's own token, and only the same id can ask again for the new one. So
 * the id is stored until a reply comes.
 */
export function signOutOthers() {
  if (!load(SIGN_OUT_KEY)) save(SIGN_OUT_KEY, { requestId: randomId(), playerId: info.player?.id });
  return finishSigningOutOthers();
}

/**
 * Carries on as the player of a session that the server has just started.
 * @param {Api.Session} session
 */
export async function keepSession({ playerId, token }) {
  forgetEarlyReplies();
  if (initData) useBearerToken(token);
  if (!embed) return;
  // In an article of the same site the cookie works, and keeps one player there and on our pages.
  const withCookie = load(TOKEN_KEY) ? undefined : await loadInfo().catch(() => undefined);
  if (withCookie?.player?.id === playerId) return;
  save(TOKEN_KEY, token);
  copyToHost(TOKEN_KEY);
}

export async function signOut(playerId = '') {
  await call('POST', '/api/players/sign-out', undefined, { playerId });
  forget(TOKEN_KEY);
  copyToHost(TOKEN_KEY);
}

/**
 * Of whoever is signed in now, if anybody is.
 * @returns {Promise<Api.Profile | undefined>}
 */
export function loadOwnProfile() {
  return call('GET', '/api/players/me', undefined, AS_ANYBODY).catch(ignoreRefusal);
}

export const loadMembership = async () => Boolean((await loadOwnProfile())?.isMember);

/**
 * A link for other people.
 * @param {string} path
 */
export const publicLink = (path) => (info.publicUrl ?? location.origin + site.base) + path;

/** @returns {Promise<Api.Info>} */
const loadInfo = () => call('GET', '/api/info', undefined, AS_ANYBODY);

async function finishSigningOutOthers() {
  const { requestId, playerId } = /** @type {Record<string, string>} */ (load(SIGN_OUT_KEY));
  const path = '/api/players/me/sign-out-others';
  try {
    /** @type {Api.Session} */
    const session = await call('POST', path, { requestId }, { playerId });
    await keepSession(session);
    forget(SIGN_OUT_KEY);
  } catch (error) {
    if (isRefusal(error)) forget(SIGN_OUT_KEY);
    throw error;
  }
}

/** @param {unknown} error */
const isRefusal = (error) => error instanceof Failure && !error.isTransient;

/**
 * @param {unknown} error
 * @returns {undefined}
 */
function ignoreRefusal(error) {
  if (!isRefusal(error)) throw error;
}

async function signUp() {
  // Another tab may have made the player since this page was opened.
  if (!isInfoFresh) await refreshInfo();
  if (info.player) return info.player;
  // A new player's cookie would replace the only way back to the banned one.
  if (info.isBanned) throw new Failure(403, { error: 'banned' });
  /** @type {Api.Session} */
  const session = await call('POST', '/api/players', { namePrefix: messages.common.namePrefix });
  await keepSession(session);
  info.player = { id: session.playerId, name: session.name };
  notePlayer();
  return info.player;
}

async function signInFromTelegram() {
  try {
    /** @type {Api.Session} */
    const session = await call('POST', '/api/players/telegram', { initData }, AS_ANYBODY);
    useBearerToken(session.token);
  } catch (error) {
    throw failedWith(error, 'unauthenticated', 'not_found')
      ? new Failure(403, { error: 'telegram_launch' })
      : error;
  }
}
