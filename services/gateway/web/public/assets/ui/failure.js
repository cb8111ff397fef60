// Failures in a player's words, with a retry wherever one can help.

import { Failure } from '../core/api.js';
import { fill, h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { button } from './widgets.js';

/** @param {unknown} error */
function explain(error) {
  if (!(error instanceof Failure)) {
    console.error(error);
    return messages.failures.unexpected;
  }
  /** @type {Record<string, string | undefined>} */
  const known = messages.failures;
  return (
    known[error.reason ?? error.code] ??
    (error.isTransient ? messages.failures.unavailable : error.message)
  );
}

/** @param {unknown} error */
const isWorthRetrying = (error) => !(error instanceof Failure) || error.isTransient;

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

/** The line under a control that says how its action went. */
export class Notice {
  element = h('div', { class: 'notice', role: 'status' });
  isBusy = false;

  /**
   * @param {string} message
   * @param {'plain' | 'good' | 'bad'} [tone]
   * @param {() => void} [retry]
   */
  say(message, tone = 'plain', retry = undefined) {
    fill(
      this.element,
      h('p', { class: tone }, message, retry && button(messages.common.retry, retry, 'small')),
    );
  }

  get offersRetry() {
    return this.element.querySelector('button') !== null;
  }

  clear() {
    fill(this.element);
  }

  /**
   * @param {unknown} error
   * @param {() => void} retry
   */
  fail(error, retry) {
    this.say(explain(error), 'bad', isWorthRetrying(error) ? retry : undefined);
  }

  /**
   * Runs one action at a time, and offers a failed one again.
   * @param {() => Promise<unknown>} action
   */
  async attempt(action) {
    if (this.isBusy) return;
    this.isBusy = true;
    this.clear();
    this.element.classList.add('busy');
    try {
      await action();
    } catch (error) {
      this.fail(error, () => this.attempt(action));
    } finally {
      this.isBusy = false;
      this.element.classList.remove('busy');
    }
  }
}
