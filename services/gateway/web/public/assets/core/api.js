// Requests to the server, and their failures.

import { embed } from './embed.js';
import { withBase } from './site.js';
import { load } from './storage.js';
import { initData } from './telegram.js';

/** Longer than the server's own deadline, so that its answer comes first. */
const TIMEOUT_MS = 15_000;

/** Where an embed keeps its player's token, for want of a cookie. */
export const TOKEN_KEY = 'token';

let bearerToken = '';
let shownPlayerId = '';
/**
 * Replies that were asked for before their page could use them, by path.
 * @type {Map<string, Promise<Response | undefined>>}
 */
const earlyReplies = new Map();

export class Failure extends Error {
  /**
   * @param {number} status 0 when no reply came.
   * @param {{ error: string, message?: string, reason?: string }} body
   */
  constructor(status, { error, message, reason }) {
    super(message ?? error);
    this.status = status;
    this.code = error;
    this.reason = reason;
  }

  /** Whether the same request may succeed later. */
  get isTransient() {
    return [0, 408, 429].includes(this.status) || this.status >= 500;
  }
}

/**
 * @param {unknown} error
 * @param {string[]} codes
 */
export const failedWith = (error, ...codes) =>
  error instanceof Failure && codes.includes(error.code);

/** @param {string} token */
export function useBearerToken(token) {
  bearerToken = token;
}

/**
 * Every request names this player, and the server refuses it if another one has signed in since.
 * @param {string} playerId
 */
export function usePlayerId(playerId) {
  shownPlayerId = playerId;
}

/**
 * @param {string} method
 * @param {string} path
 * @param {object | undefined} body
 * @param {AbortSignal} signal
 */
export async function send(method, path, body, signal, playerId = shownPlayerId) {
  const token = embed ? String(load(TOKEN_KEY) ?? '') : bearerToken;
  const response = await fetch(withBase(path), {
    method,
    signal,
    body: body && JSON.stringify(body),
    headers: {
      ...(body && { 'content-type': 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
      ...(playerId && { 'wordhall-player': playerId }),
    },
    // A Mini App link must never replace the cookie of the player who already uses this browser.
    credentials: initData ? 'omit' : 'same-origin',
  }).catch(connectionLost);
  if (response.ok) return response;
  // A proxy's error page is not JSON.
  const refusal = await response.json().catch(() => null);
  throw new Failure(response.status, refusal?.error ? refusal : { error: 'unavailable' });
}

/**
 * @template Reply
 * @param {'GET' | 'POST' | 'PATCH' | 'DELETE'} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<Reply>}
 */
export async function call(method, path, body, { playerId } = { playerId: shownPlayerId }) {
  const early = method === 'GET' ? earlyReplies.get(path) : undefined;
  earlyReplies.delete(path);
  const response =
    (early && (await early)) ??
    (await send(method, path, body, AbortSignal.timeout(TIMEOUT_MS), playerId));
  return response.status === 204
    ? /** @type {Reply} */ (undefined)
    : response.json().catch(connectionLost);
}

/**
 * Starts a GET that `call` is about to make. If it fails, `call` asks again.
 * @param {string} path
 */
export function askEarly(path) {
  const reply = send('GET', path, undefined, AbortSignal.timeout(TIMEOUT_MS));
  earlyReplies.set(
    path,
    reply.catch(() => undefined),
  );
}

export function forgetEarlyReplies() {
  earlyReplies.clear();
}

/** @returns {never} */
function connectionLost() {
  throw new Failure(0, { error: 'offline' });
}

/**
 * A path with the parameters that have a value.
 * @param {string} path
 * @param {Record<string, string | number | undefined>} values
 */
export function withQuery(path, values) {
  const query = new URLSearchParams(
    Object.entries(values).flatMap(([name, value]) => (value ? [[name, String(value)]] : [])),
  );
  return String(query) ? `${path}?${query}` : path;
}

/** `crypto.randomUUID` is missing over plain HTTP. */
export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
