// For tests of a site under /games, behind nginx. Each has a server and an nginx of its own.

import { expect, test as base } from '../../support/fixtures.js';
import { startBotApi } from '../../support/telegram.js';
import { Instance, freeAddresses } from './instance.js';
import { startNginx } from './nginx.js';
import { knowingRules } from './rules.js';

export { expect };

export const test = base.extend({
  settings: [{}, { option: true }],

  site: async ({ settings }, use) => {
    const [address] = await freeAddresses(1);
    const origin = `http://${address}`;
    const botApi = await startBotApi();
    const instance = await new Instance().start({
      WORDHALL_PUBLIC_URL: `${origin}/games`,
      WORDHALL_TRUSTED_PROXIES: '127.0.0.1',
      WORDHALL_SITE_NAME: 'Words & Weekly',
      ...botApi.settings,
      ...settings,
    });
    try {
      const nginx = await startNginx({ address, wordhall: new URL(instance.server.url).host });
      await use({ origin, instance });
      await nginx.stop();
    } finally {
      await instance.stop();
      botApi.stop();
    }
  },

  instance: ({ site }, use) => use(site.instance),
  baseURL: ({ site }, use) => use(site.origin),

  /** Every test also fails on a request that leaves the path, or for a file that is missing. */
  page: async ({ page }, use) => {
    const faults = [];
    page.on('response', (response) => {
      const { pathname } = new URL(response.url());
      const isMissing = response.status() === 404 && !pathname.includes('/api/');
      if (isMissing || !pathname.startsWith('/games')) faults.push(pathname);
    });
    await knowingRules(page, use);
    expect(faults).toEqual([]);
  },
});
