// A server with a host's settings, and the host's own site beside it.

import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { SignJWT } from 'jose';
import { test as base, expect, prepare } from './fixtures.js';
import { Server } from './server.js';
import { startBotApi } from './telegram.js';

export { expect };

export const SSO_SECRET = 'a secret of the host, 32 characters or more';

/**
 * It has pages of its own, and passes /games on to the server. At `localhost` a browser takes it
 * for another site than the server at 127.0.0.1.
 */
class Host {
  pages = new Map();
  /** Requests that neither a page nor the server was there for. */
  strays = [];
  upstream;
  #listener = createServer((request, response) => this.#answer(request, response));

  async start() {
    await once(this.#listener.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://localhost:${this.#listener.address().port}`;
    return this;
  }

  stop() {
    this.#listener.close().closeAllConnections();
  }

  /** Returns the page's address. */
  publish(path, body) {
    const head = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">';
    this.pages.set(path, head + body);
    return this.url + path;
  }

  #answer(request, response) {
    const { pathname } = new URL(request.url, this.url);
    if (this.pages.has(pathname)) {
      response.setHeader('content-type', 'text/html').end(this.pages.get(pathname));
    } else if (`${pathname}/`.startsWith('/games/')) {
      const { method, headers, url } = request;
      const passed = forward(this.upstream + url, { method, headers }, (reply) =>
        reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
      );
      request.pipe(passed).on('error', () => response.destroy());
      response.on('close', () => passed.destroy());
    } else {
      this.strays.push(request.url);
      response.writeHead(404).end();
    }
  }
}

// Playwright reads a fixture's needs from this pattern.
// eslint-disable-next-line no-empty-pattern
async function newHost({}, use) {
  const host = await new Host().start();
  await use(host);
  host.stop();
  expect(host.strays).toEqual([]);
}

export const test = base.extend({
  /** {host} in a value stands for the host's address. */
  settings: [{}, { option: true }],

  host: newHost,
  stranger: newHost,

  server: async ({ settings, host }, use) => {
    const botApi = await startBotApi();
    const own = Object.entries(settings).map(([name, value]) => [
      name,
      value.replace('{host}', host.url),
    ]);
    const server = await new Server().start({ ...botApi.settings, ...Object.fromEntries(own) });
    host.upstream = server.url;
    await use(server);
    await server.stop();
    botApi.stop();
  },

  /** A page in a browser profile of its own. */
  newDevice: async ({ browser, server, host, knowsRules }, use) => {
    const devices = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      devices.push({ context, faults: await prepare(context, knowsRules, server.url, host.url) });
      return context.newPage();
    });
    for (const { context } of devices) await context.close();
    expect(devices.flatMap(({ faults }) => faults)).toEqual([]);
  },

  page: async ({ newDevice }, use) => use(await newDevice()),
});

/** What the host signs for a reader. It lasts five minutes by the server's clock. */
export function hostToken(server, claims, secret = SSO_SECRET) {
  return new SignJWT({ exp: server.now / 1000 + 300, ...claims })
    .setProtectedHeader({ alg: 'HS256' })
    .sign(new TextEncoder().encode(secret));
}
