// A webhook's receiver on loopback, which verifies with the Standard Webhooks project's library.

import { once } from 'node:events';
import { createServer } from 'node:http';
import { Webhook } from 'standardwebhooks';

export class Receiver {
  /** Every request, in order, each with `isOpen` until it is answered or dropped. */
  requests = [];
  /** Replace it to fail, to redirect or to hang. */
  respond = (response) => response.writeHead(204).end();
  #listener = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString();
    const received = { headers: request.headers, body, isOpen: true };
    response.on('close', () => (received.isOpen = false));
    this.requests.push(received);
    this.respond(response);
  });

  async start() {
    await once(this.#listener.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${this.#listener.address().port}/hook`;
    return this;
  }

  stop() {
    this.#listener.close().closeAllConnections();
  }

  async subscribe(instance, events = ['result.recorded']) {
    const webhook = await instance.admin('POST /api/admin/webhooks', { url: this.url, events });
    this.id = webhook.id;
    this.secret = webhook.secret;
    return this;
  }

  /** What has come, each with its `id`. Throws if a signature is wrong. */
  events(type) {
    return this.requests
      .map(({ body, headers }) => ({
        id: headers['webhook-id'],
        ...new Webhook(this.secret).verify(body, headers),
      }))
      .filter((event) => !type || event.type === type);
  }

  /** Its row in the console's list. */
  async listing(instance) {
    const { webhooks } = await instance.admin('GET /api/admin/webhooks');
    return webhooks.find(({ id }) => id === this.id);
  }
}
