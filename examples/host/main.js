// Starts the magazine and a Wordhall of its own, both on loopback.

import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { Accounts } from './accounts.js';
import { Anagrams, CONTEST_ID, CONTEST_RULES } from './anagrams.js';
import { SITE_NAME } from './pages.js';
import { routes } from './routes.js';
import { Newsfeed } from './webhooks.js';
import { Wordhall } from './wordhall.js';

const server = createServer().listen(Number(process.env.PORT ?? 3000), '127.0.0.1');
await once(server, 'listening');
const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
const localUrl = `http://127.0.0.1:${port}`;
const siteUrl = process.env.SITE_URL ?? localUrl;

const ssoSecret = randomBytes(32).toString('hex');
const wordhall = new Wordhall();
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => wordhall.stop());
await wordhall.start({
  WORDHALL_HTTP: process.env.WORDHALL_HTTP ?? '127.0.0.1:0',
  WORDHALL_PUBLIC_URL: process.env.WORDHALL_PUBLIC_URL,
  WORDHALL_TRUSTED_PROXIES: '127.0.0.1',
  WORDHALL_SITE_NAME: SITE_NAME,
  WORDHALL_ACCENT: '#8b1a1a',
  WORDHALL_EMBED_ORIGINS: siteUrl,
  WORDHALL_SSO_SECRET: ssoSecret,
  WORDHALL_SIGN_IN_URL: `${siteUrl}/sign-in`,
  // The receiver below is on loopback. One with a public address does not need this.
  WORDHALL_WEBHOOK_PRIVATE: 'on',
});

await wordhall.createKey('magazine', ['contests', 'webhooks']);
await wordhall.request('PUT', `/api/admin/contests/${CONTEST_ID}`, CONTEST_RULES);
const webhook = await wordhall.request('POST', '/api/admin/webhooks', {
  url: `${localUrl}/webhook`,
  events: ['result.recorded'],
});

const accounts = new Accounts(ssoSecret);
const anagrams = new Anagrams(wordhall, accounts);
const newsfeed = new Newsfeed(webhook.secret);
server.on('request', routes({ gamesUrl: wordhall.publicUrl, accounts, anagrams, newsfeed }));

console.log(`magazine  ${siteUrl}`);
console.log(`games     ${wordhall.publicUrl}`);
console.log(`console   ${await wordhall.run('admin', 'invite', '--role', 'owner')}`);
console.log('ready');
