// Turns Wordhall's webhooks into the front page's news.

import { Webhook, WebhookVerificationError } from 'standardwebhooks';

/** @typedef {{ playerName: string, contestId: string, withheld: string | null }} Result */

export class Newsfeed {
  #webhook;
  /** @type {Map<string, Result>} By event id, since an event may come more than once. */
  #results = new Map();

  /** @param {string} secret What Wordhall replied when the webhook was made. */
  constructor(secret) {
    this.#webhook = new Webhook(secret);
  }

  /**
   * Returns whether Wordhall signed the delivery.
   * @param {string} body Exactly as it came, since the signature covers every byte.
   * @param {Record<string, string>} headers
   */
  receive(body, headers) {
    try {
      const { data } = /** @type {{ data: Result }} */ (this.#webhook.verify(body, headers));
      if (!data.withheld) this.#results.set(headers['webhook-id'], data);
      return true;
    } catch (error) {
      if (error instanceof WebhookVerificationError) return false;
      throw error;
    }
  }

  latest() {
    return [...this.#results.values()].slice(-5).reverse();
  }
}
