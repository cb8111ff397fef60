// Failures in a player's words, with a retry wherever one can help.

import { Failure } from '../core/api.js';
import { h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { button } from './widgets.js';

/**
 * Never the server's own message, which is in English and written for programmers.
 * @param {unknown} error
 */
export function explain(error) {
  if (!(error instanceof Failure)) {
    console.error(error);
    return messages.failures.unexpected;
  }
  /** @type {Record<string, string | undefined>} */
  const known = messages.failures;
  const keys = [`${error.code}_${error.reason}`, error.reason, error.code];
  const message = keys.map((key) => key && known[key]).find(Boolean);
  return message ?? (error.isTransient ? messages.failures.unavailable : messages.failures.refused);
}

/** @param {unknown} error */
export const isWorthRetrying = (error) =>
  !(error instanceof Failure) || error.isTransient || error.status === 401;

/**
 * Stands in for a page that could not be drawn.
 * @param {unknown} error
 * @param {() => void} retry
 */
export function pageFailure(error, retry) {
  return h(
    'div',
    { class: 'page narrow' },
    h(
      'section',
      { class: 'card centred' },
      h('h1', {}, messages.common.failed),
      h('p', { role: 'alert' }, explain(error)),
      isWorthRetrying(error)
        ? button(messages.common.retry, retry, 'primary')
        : h('a', { class: 'button', href: '/' }, messages.common.home),
    ),
  );
}
