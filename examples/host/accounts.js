// The magazine's own accounts, and the token that tells Wordhall who a reader is.

import { randomUUID } from 'node:crypto';
import { SignJWT } from 'jose';

/** @typedef {{ id: string, name: string }} Reader */

const sessionIdIn = (cookies = '') => cookies.match(/(?:^|; )session=([^;]+)/)?.[1] ?? '';

export class Accounts {
  #secret;
  /** @type {Map<string, Reader>} By name. */
  #readers = new Map();
  /** @type {Map<string, Reader>} By session id. */
  #sessions = new Map();

  /** @param {string} secret The same as WORDHALL_SSO_SECRET. */
  constructor(secret) {
    this.#secret = new TextEncoder().encode(secret);
  }

  /**
   * A real site checks a password here. This one believes any name.
   * @param {string} name
   */
  signIn(name) {
    const reader = this.#readers.get(name) ?? { id: randomUUID(), name };
    this.#readers.set(name, reader);
    const sessionId = randomUUID();
    this.#sessions.set(sessionId, reader);
    return { reader, cookie: `session=${sessionId}; Path=/; HttpOnly; SameSite=Lax` };
  }

  /** @param {string} [cookies] The request's Cookie header. */
  readerOf(cookies) {
    return this.#sessions.get(sessionIdIn(cookies));
  }

  /** @param {string} [cookies] */
  signOut(cookies) {
    this.#sessions.delete(sessionIdIn(cookies));
  }

  /**
   * Whoever holds this token can play as the reader, so it is short-lived.
   * @param {Reader} reader
   */
  tokenFor(reader) {
    return new SignJWT({ name: reader.name })
      .setProtectedHeader({ alg: 'HS256' })
      .setSubject(reader.id)
      .setExpirationTime('5 minutes')
      .sign(this.#secret);
  }
}
