import { test as base, expect } from '@playwright/test';
import { GAMES } from '../../public/assets/games.js';
import { Server } from './server.js';
import { startBotApi } from './telegram.js';

export { expect };

export const test = base.extend({
  /** A file's tests share a server, so their dates do not depend on which files ran before. */
  serverOfFile: [
    // Playwright reads a fixture's needs from this pattern.
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const botApi = await startBotApi();
      let current;
      await use(async (file) => {
        if (current?.file !== file) {
          await current?.server.stop();
          current = { file, server: new Server() };
          await current.server.start(botApi.settings);
        }
        return current.server;
      });
      await current?.server.stop();
      botApi.stop();
    },
    { scope: 'worker', timeout: 180_000 },
  ],

  /** Each test has a week of its own, and so empty boards. */
  server: async ({ serverOfFile }, use, { file }) => {
    const server = await serverOfFile(file);
    server.nextDay('12:00', 7);
    await use(server);
  },

  baseURL: ({ server }, use) => use(server.url),

  /** Whether the rules have been read already. */
  knowsRules: [true, { option: true }],

  context: async ({ context, knowsRules, baseURL }, use) => {
    const faults = await prepare(context, knowsRules, baseURL);
    await use(context);
    expect(faults).toEqual([]);
  },

  /** A failure says what the page last did and showed, since CI keeps only the output. */
  page: async ({ page }, use, testInfo) => {
    const replies = [];
    page.on('response', (reply) => replies.push(`${reply.status()} ${reply.url()}`));
    page.on('requestfailed', (lost) => replies.push(`${lost.failure().errorText} ${lost.url()}`));
    await use(page);
    if (testInfo.status === testInfo.expectedStatus || page.isClosed()) return;
    const text = await page.locator('body').innerText();
    const shown = text.replaceAll(/\s+/g, ' ').slice(0, 800);
    throw new Error([`The page showed: ${shown}`, ...replies.slice(-8)].join('\n'));
  },

  otherPage: pageInNewProfile,
  thirdPage: pageInNewProfile,
});

async function pageInNewProfile({ browser, baseURL }, use) {
  const context = await browser.newContext();
  const faults = await prepare(context, true, baseURL);
  await use(await context.newPage());
  await context.close();
  expect(faults).toEqual([]);
}

/**
 * Every test also fails on a script error, a breach of the Content-Security-Policy, or a request to
 * another host.
 */
export async function prepare(context, knowsRules, ...origins) {
  const faults = [];
  context.on('weberror', (error) => faults.push(error.error().stack));
  context.on('console', (message) => {
    if (message.type() === 'error' && !message.text().startsWith('Failed to load resource')) {
      faults.push(message.text());
    }
  });
  context.on(
    'request',
    (request) => !origins.includes(new URL(request.url()).origin) && faults.push(request.url()),
  );
  if (knowsRules) {
    await context.addInitScript(
      (games) => {
        if (location.protocol === 'http:') {
          games.forEach((game) => localStorage.setItem(`wordhall.explained.${game}`, 'true'));
        }
      },
      GAMES.map(({ id }) => id),
    );
  }
  return faults;
}
