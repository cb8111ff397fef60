// Signs in with the token that the host has given its reader.

import { Failure, call, failedWith } from './api.js';
import { AS_ANYBODY, keepSession, loadOwnProfile } from './session.js';
import { site } from './site.js';
import { initData } from './telegram.js';

const DEPARTURE_KEY = `wordhall${site.base}.leftToSignIn`;
/** After this long, a sign-in counts as abandoned. embed.js has the same limit. */
const SIGN_IN_MS = 30 * 60_000;

/** @type {{ token: string, mustAsk: boolean } | undefined} */
let offer;
/** @type {Promise<unknown>} */
let running = Promise.resolve();
/** @type {Failure | undefined} */
let refusal;

takeFromAddress();
addEventListener('popstate', takeFromAddress);
addEventListener('pageshow', (event) => event.persisted && takeDeparture());

/**
 * @param {string} token It is used when a page is next drawn.
 * @param {boolean} [mustAsk] Whether it may have come in somebody else's link.
 */
export function setHostToken(token, mustAsk = false) {
  offer = token ? { token, mustAsk } : undefined;
}

/** The visitor is leaving to sign in, so the token that they bring back needs no question. */
export function noteDeparture() {
  try {
    sessionStorage.setItem(DEPARTURE_KEY, String(Date.now()));
  } catch {
    // They will be asked.
  }
}

/** Rejects only if it is worth trying again. A refused token leaves the player as they were. */
export function signInFromHost() {
  running = running.then(signIn, signIn);
  return running;
}

/** Why the last token was refused, once. */
export function takeRefusal() {
  const taken = refusal;
  refusal = undefined;
  return taken;
}

async function signIn() {
  const taken = offer;
  // In Telegram the account decides who plays.
  if (!taken || initData) return;
  try {
    const before = await loadOwnProfile();
    if (!before || !taken.mustAsk || (await ask(taken.token, before))) {
      // A retry does not ask again.
      if (before) taken.mustAsk = false;
      await exchange(taken.token);
    }
  } catch (error) {
    if (!(error instanceof Failure) || error.isTransient) throw error;
    refusal = failedWith(error, 'banned') ? error : new Failure(403, { error: 'host_token' });
  }
  if (offer === taken) offer = undefined;
}

/**
 * @param {string} token
 * @param {Api.Profile} player
 */
async function ask(token, player) {
  return (await import('../ui/sign-in-question.js')).agreesToSignIn(token, player);
}

/** @param {string} token */
async function exchange(token) {
  await keepSession(await call('POST', '/api/players/sso', { token }, AS_ANYBODY));
}

/** People share addresses, and this one would sign them in. */
function takeFromAddress() {
  const isExpected = takeDeparture();
  const given = new URLSearchParams(location.hash.slice(1)).get('sso');
  if (given === null) return;
  history.replaceState(history.state, '', location.pathname + location.search);
  setHostToken(given, !isExpected);
}

/** Whether this tab has just left to sign in. Any return uses that up, with a token or without. */
function takeDeparture() {
  try {
    const leftAt = Number(sessionStorage.getItem(DEPARTURE_KEY));
    sessionStorage.removeItem(DEPARTURE_KEY);
    return Date.now() - leftAt < SIGN_IN_MS;
  } catch {
    return false;
  }
}
