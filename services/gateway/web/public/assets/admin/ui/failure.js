// Failures in an operator's words.

import { Failure } from '../../core/api.js';
import { Notice } from '../../ui/notice.js';
import { capitalized } from '../format.js';

/** @type {Record<string, string | undefined>} */
const BY_CODE = {
  offline: 'No answer from the server. Check your connection, and try again.',
  unknown_code: 'This link has been used or has expired. Ask an owner for a new one.',
  stale_move:
    'Nothing was changed, because somebody else has changed this since you opened it. ' +
    'Reload the page to see their work.',
  day_begun: 'That day has begun, so its answer can no longer change.',
};

/** @type {Record<number, string | undefined>} */
const BY_STATUS = {
  401: 'Your session has ended. Open a new sign-in link in another tab, then try again here.',
  403: 'Your role does not allow that.',
  413: 'That is larger than the server accepts.',
  429: 'That was too fast. Wait a moment.',
};

/**
 * Unlike a player, an operator is told the server's own reason.
 * @param {unknown} error
 */
export function explain(error) {
  if (!(error instanceof Failure)) {
    console.error(error);
    return 'Something went wrong. Reload the page.';
  }
  const known = BY_CODE[error.code] ?? BY_STATUS[error.status];
  if (known) return known;
  if (error.isTransient) return 'The server cannot answer just now. Try again in a moment.';
  return capitalized(error.message);
}

/**
 * A mistake that the console notices before it asks the server.
 * @param {string} message
 */
export const invalidInput = (message) => new Failure(400, { error: 'invalid_input', message });

export class ConsoleNotice extends Notice {
  /**
   * @override
   * @param {unknown} error
   */
  async fail(error) {
    this.add(explain(error), 'bad');
  }
}
