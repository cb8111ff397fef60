// Requests to the operators' routes. The session's cookie signs them.

import { Failure } from '../core/api.js';

/** Long enough to upload the largest sheet over a slow line. */
const TIMEOUT_MS = 120_000;

/** A failure that keeps the whole reply, such as a sheet's faulty rows. */
export class RequestFailure extends Failure {
  /**
   * @param {number} status
   * @param {{ error: string, message?: string }} body
   */
  constructor(status, body) {
    super(status, body);
    this.body = body;
  }
}

/**
 * A path under the site's prefix.
 * @param {string} path
 */
export const sitePath = (path) => document.documentElement.dataset.base + path;

/**
 * @template Reply
 * @param {'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'} method
 * @param {string} path Under /api/admin.
 * @param {object} [body] A Blob is sent as it is, and anything else as JSON.
 * @returns {Promise<Reply>}
 */
export const request = (method, path, body) => send(method, `/api/admin${path}`, body);

/** @returns {Promise<Api.Info>} */
export const loadInfo = () => send('GET', '/api/info');

/** @returns {Promise<Api.Contest[]>} */
export const loadContests = async () => (await send('GET', '/api/contests')).contests;

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 */
async function send(method, path, body) {
  const isFile = body instanceof Blob;
  const response = await fetch(sitePath(path), {
    method,
    body: isFile ? body : JSON.stringify(body),
    headers: body && { 'content-type': isFile ? 'application/octet-stream' : 'application/json' },
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(connectionLost);
  if (response.status === 204) return undefined;
  if (response.ok) return response.json().catch(connectionLost);
  // A proxy's error page is not JSON.
  const refusal = await response.json().catch(() => null);
  throw new RequestFailure(response.status, refusal?.error ? refusal : { error: 'unavailable' });
}

/** @returns {never} */
function connectionLost() {
  throw new Failure(0, { error: 'offline' });
}
