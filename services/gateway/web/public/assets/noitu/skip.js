// The button that ends a stuck round.

import { Failure, failedWith } from '../core/api.js';
import { messages } from '../core/language.js';
import { now } from '../core/session.js';
import { repeat } from '../core/signals.js';
import { confirmed } from '../ui/dialog.js';
import { button } from '../ui/widgets.js';

const CLOCK_CHECK_MS = 1000;

/**
 * @param {import('./word-form.js').WordForm} form
 * @param {() => Api.Chain} current
 * @param {(body: object) => Promise<unknown>} send
 * @param {AbortSignal} signal
 */
export function skipButton(form, current, send, signal) {
  const words = messages.noitu;
  const element = button(words.skip, ask, 'quiet');
  const secondsToWait = () => Math.ceil(((current().canSkipAt ?? 0) - now()) / 1000);
  const draw = () => element.setAttribute('aria-disabled', String(secondsToWait() > 0));

  async function ask() {
    const seconds = secondsToWait();
    if (seconds > 0) return form.notice.say(words.skipIn(seconds));
    // Read before the question, which may stay open while another round begins.
    const { round, lives } = current();
    const warning = lives === undefined ? words.skipWarning : words.skipCost(lives);
    if (!(await confirmed({ title: words.skipTitle, warning, action: words.skip }))) return;
    await form.make({
      key: `skip ${round}`,
      body: (requestId) => ({ round, requestId }),
      send: (body) =>
        send(body).catch((error) => {
          throw failedWith(error, 'not_eligible')
            ? new Failure(409, { error: 'not_stuck' })
            : error;
        }),
    });
  }

  repeat(CLOCK_CHECK_MS, signal, draw);
  return { element, draw };
}
