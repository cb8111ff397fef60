// Signs in with the token that the host has given its reader.

import { Failure, call, failedWith } from './api.js';
import { AS_ANYBODY, keepSession, loadOwnProfile } from './session.js';
import { initData } from './telegram.js';

let hostToken = '';
/** @type {Promise<unknown>} */
let running = Promise.resolve();
/** @type {Failure | undefined} */
let refusal;

takeFromAddress();
addEventListener('popstate', takeFromAddress);

/** @param {string} token It is used when a page is next drawn. */
export function setHostToken(token) {
  hostToken = token;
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
  const token = hostToken;
  // In Telegram the account decides who plays.
  if (!token || initData) return;
  try {
    const before = await loadOwnProfile();
    /** @type {Api.Session} */
    const session = await call('POST', '/api/players/sso', { token }, AS_ANYBODY);
    await keepSession(session);
    if (before?.isMember && before.playerId !== session.playerId) {
      (await import('../challenge/saves.js')).forgetSaves();
    }
  } catch (error) {
    if (!(error instanceof Failure) || error.isTransient) throw error;
    refusal = failedWith(error, 'banned') ? error : new Failure(403, { error: 'host_token' });
  }
  if (hostToken === token) hostToken = '';
}

/** People share addresses, and this one would sign them in. */
function takeFromAddress() {
  const given = new URLSearchParams(location.hash.slice(1)).get('sso');
  if (given === null) return;
  history.replaceState(history.state, '', location.pathname + location.search);
  hostToken = given;
}
