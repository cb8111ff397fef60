import { test as base } from '@playwright/test';
import { Instance } from './instance.js';
import { Receiver } from './receiver.js';

export { expect } from '@playwright/test';

/** For tests with no browser. */
export const test = base.extend({
  settings: [{}, { option: true }],

  instance: async ({ settings }, use) => {
    const instance = await new Instance().start(settings);
    await use(instance);
    await instance.stop();
  },

  // Playwright reads a fixture's needs from this pattern.
  // eslint-disable-next-line no-empty-pattern
  newReceiver: async ({}, use) => {
    const receivers = [];
    await use(() => {
      receivers.push(new Receiver());
      return receivers.at(-1).start();
    });
    receivers.forEach((receiver) => receiver.stop());
  },
});
