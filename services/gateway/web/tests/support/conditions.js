// What happens around a page: slow and lost replies, other tabs, and the passing of time.

import { expect } from '@playwright/test';

/** The screen of a small phone, less its browser's bars. */
export const SMALL_PHONE = { width: 375, height: 553 };

/** Lets the next request to a path reach the server, and loses its reply. */
export function loseNextReply(page, path) {
  return page.route(`**${path}`, (route) => route.fetch().then(() => route.abort()), { times: 1 });
}

/**
 * Presses Retry, and waits for the read that follows it. That read would otherwise show the page a
 * later move whose reply is lost, and leave nothing to retry.
 */
export async function retryAndCatchUp(page, pathOfGame) {
  const read = page.waitForResponse(`**${pathOfGame}`);
  await page.getByRole('button', { name: 'Retry', exact: true }).click();
  await read;
}

/** Loses the next request to a path before it reaches the server. */
export function loseNextRequest(page, path) {
  return page.route(`**${path}`, (route) => route.abort(), { times: 1 });
}

/** Holds the next request to a path until the function that this returns is called. */
export async function holdNextRequest(page, path, action = 'continue') {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(`**${path}`, (route) => held.then(() => route[action]()), { times: 1 });
  return release;
}

/** Another tab of the same browser. */
export async function openTab(page, address) {
  const tab = await page.context().newPage();
  await tab.goto(address);
  await expect(tab.getByRole('heading', { level: 1 })).toBeVisible();
  return tab;
}

/** A headless browser shows all its tabs at once, so it never tells one that it was left. */
export function setHidden(page, isHidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, isHidden);
}

export const returnTo = (page) => setHidden(page, false);

/**
 * Moves the server's clock, and by as much that of a page whose `clock` was installed. The tab stays
 * in front, so only the page's own timers can notice.
 */
export async function waitUntil(page, server, time, days = 0) {
  const before = server.now;
  server.nextDay(time, days);
  await page.clock.fastForward(server.now - before);
}

export const expectInSight = (locator) => expect(locator).toBeInViewport({ ratio: 0.99 });

export const toast = (page) => page.locator('#toast');

/** Presses a button that shares or copies, and returns what it put on the clipboard. */
export async function copiedBy(control) {
  const page = control.page();
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await control.click();
  await expect(page.getByRole('button', { name: 'Copied' })).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}
