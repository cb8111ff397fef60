// Articles with a game in them, in a Chromium that blocks third-party cookies.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { wholeChromium } from './chromium.js';
import { prepare } from './fixtures.js';
import { SSO_SECRET, test as base, expect } from './site.js';

export { expect };

export const SETTINGS = {
  WORDHALL_EMBED_ORIGINS: '{host}',
  WORDHALL_SSO_SECRET: SSO_SECRET,
  WORDHALL_SIGN_IN_URL: '{host}/sign-in',
};

export const test = base.extend({
  settings: SETTINGS,

  /** Whether a frame of another site gets partitioned storage, or none at all. */
  frameHasStorage: [true, { option: true }],

  // The setting belongs to a profile, which Playwright's ordinary contexts do not have.
  page: async ({ launchOptions, frameHasStorage, server, host }, use) => {
    const profile = mkdtempSync(join(tmpdir(), 'wordhall-profile-'));
    const preferences = { profile: { cookie_controls_mode: 1 } };
    if (!frameHasStorage) {
      const cookies = { [`${server.url},*`]: { setting: 2 } };
      preferences.profile.content_settings = { exceptions: { cookies } };
    }
    mkdirSync(join(profile, 'Default'));
    writeFileSync(join(profile, 'Default/Preferences'), JSON.stringify(preferences));
    const context = await chromium.launchPersistentContext(profile, {
      ...launchOptions,
      executablePath: wholeChromium,
      // Replaces Playwright's own list, which turns partitioned storage off.
      args: [...launchOptions.args, '--disable-features=Translate'],
    });
    const faults = await prepare(context, false, server.url, host.url);
    await use(context.pages()[0]);
    await context.close();
    rmSync(profile, { recursive: true });
    expect(faults).toEqual([]);
  },
});

export function scriptTag(siteUrl, data) {
  const attributes = Object.entries(data).map(([name, value]) => `data-${name}="${value}"`);
  return `<script src="${siteUrl}/embed.js" ${attributes.join(' ')} async></script>`;
}

export function article(content, introHeight = 100) {
  return `<title>Article</title><h1 style="height: ${introHeight}px">An article</h1>
    ${content}<p style="height: 1500px">The rest of it</p>`;
}

/** The game in an article, once it is shown. */
export async function gameIn(page, index = 0) {
  const element = await page.locator('iframe').nth(index).elementHandle();
  const frame = await element.contentFrame();
  await expect(frame.locator('main h1')).toBeVisible();
  return frame;
}

/** Returns a list that gains each event of the article's games, as [type, detail]. */
export async function recordEvents(page) {
  const events = [];
  await page.exposeFunction('noteEvent', (json) => events.push(JSON.parse(json)));
  await page.addInitScript(() => {
    for (const name of ['start', 'finish', 'share']) {
      document.addEventListener(`wordhall:${name}`, ({ type, detail }) =>
        window.noteEvent(JSON.stringify([type, detail])),
      );
    }
  });
  return events;
}

/** Returns a list that gains whatever the page or its frames copy. */
export async function recordCopies(page) {
  const copies = [];
  await page.exposeFunction('noteCopy', (text) => copies.push(text));
  await page.addInitScript(() => {
    if (navigator.clipboard) navigator.clipboard.writeText = (text) => window.noteCopy(text);
  });
  return copies;
}
