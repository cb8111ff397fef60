// The console's tests: a new server for each, and what an operator does again and again.

import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import axe from 'axe-core';
import { addDays } from '../../public/assets/core/dates.js';
import { test as base, expect } from './fixtures.js';
import { button, heading, link } from './play.js';
import { Server } from './server.js';

export { addDays, expect };

export const test = base.extend({
  settings: [{}, { option: true }],

  /** Puzzles, people and the audit log outlast a week, so no two tests share a server. */
  server: async ({ settings }, use) => {
    const server = await new Server().start(settings);
    await use(server);
    await server.stop();
  },

  viewport: { width: 1280, height: 800 },
});

/** An invitation from the command line. Only its path, since that does not know the server's port. */
export async function invite(server, role) {
  const printed = await server.run('admin', 'invite', '--role', role);
  const { pathname, hash } = new URL(printed.match(/\S*#invitation=\S+/)[0]);
  return pathname + hash;
}

/** Accepts an invitation, as a person does. */
export async function acceptInvitation(page, address, name = '') {
  await page.goto(address);
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Sign in').click();
  await expect(button(page, 'Your account')).toBeVisible();
}

export async function signIn(page, server, role) {
  await acceptInvitation(page, await invite(server, role), `The ${role}`);
}

export const menu = (page) => page.getByRole('navigation', { name: 'Sections' });
export const dialog = (page) => page.getByRole('dialog');
export const toast = (page) => page.locator('#toast');
export const region = (page, name) => page.getByRole('region', { name, exact: true });
export const items = (page, name) =>
  page.getByRole('list', { name, exact: true }).getByRole('listitem');
export const sheetRow = (page, number) =>
  page.getByRole('listitem', { name: `Row ${number}`, exact: true });
export const calendarDay = (page, date) => page.locator(`.days a[href$="date=${date}"]`);

export async function openSection(page, title) {
  if (await button(page, 'Menu').isVisible()) await button(page, 'Menu').click();
  await link(menu(page), title).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
}

export async function openDay(page, date) {
  await calendarDay(page, date).click();
  await expect(link(page.getByRole('main'), 'Calendar')).toBeVisible();
}

export async function findPlayer(page, search, name) {
  await openSection(page, 'Players');
  await page.getByRole('textbox', { name: 'Find a player' }).fill(search);
  await link(page, name).click();
  await expect(heading(page, name)).toBeVisible();
}

export async function guessInPreview(page, word) {
  await expect(page.locator('.notice.busy')).toHaveCount(0);
  await dialog(page).getByRole('textbox', { name: 'Your guess' }).fill(word);
  await page.keyboard.press('Enter');
}

/** Runs axe-core and looks for overflow: wide and dark, and then on a narrow phone and light. */
export async function audit(page, state) {
  await expect(page.locator('h1').first()).toBeAttached();
  // Evaluated, because the page's policy refuses an added script.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  for (const [colorScheme, width] of [
    ['dark', 1280],
    ['light', 320],
  ]) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveCSS('color-scheme', colorScheme);
    await page.setViewportSize({ width, height: 740 });
    const { violations } = await page.evaluate(() =>
      window.axe.run({ preload: false, resultTypes: ['violations'] }),
    );
    const findings = violations.map(
      ({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`,
    );
    expect.soft(findings, `${state}, ${colorScheme}`).toEqual([]);
    const pageWidth = await page.evaluate(() => document.documentElement.scrollWidth);
    expect.soft(pageWidth, state).toBeLessThanOrEqual(width);
  }
}

const HEADINGS = ['Word', 'Definition', 'Equivalents', 'Sentence', 'Etymology', 'Date'];

/** Each puzzle's cells, up to its date. The dictionary lacks the last one's word. */
const PUZZLES = {
  teapot: ['A vessel for a hot drink', 'kettle, urn', 'Warm the ___ first.', 'From Chinese'],
  walrus: ['A large sea mammal', 'seal, sea cow', 'The ___ has long tusks.', 'From Dutch'],
  snorfle: ['To sniff about', 'snuffle, root', 'Pigs ___ in the mud.', 'An imitation of the sound'],
};

export const cellsOf = (word, date = '') => [word, ...PUZZLES[word], date];

export async function pasteCells(page, rows) {
  const text = [HEADINGS, ...rows].map((cells) => cells.join('\t')).join('\n');
  await page.getByRole('textbox', { name: 'Cells' }).fill(text);
  await button(page, 'Check the cells').click();
}

export async function importCells(page, rows) {
  await openSection(page, 'Prepare a month');
  await pasteCells(page, rows);
  await page.getByRole('button', { name: /^Import \d/ }).click();
  await expect(heading(page, /puzzles? imported/)).toBeVisible();
}

/** Plays today's Define without a browser. */
export async function playDefine(server, name, guesses) {
  const player = await server.newPlayer(name);
  const { wordId } = await player('/api/define/today');
  for (const guess of guesses) await player('/api/define/guess', { wordId, guess });
  return player;
}

/** A webhook's receiver on loopback. It answers with its `status` and `headers`, and keeps what it accepted. */
export async function startReceiver() {
  const receiver = { status: 200, headers: {}, accepted: [] };
  const listener = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray());
    if (receiver.status === 200) receiver.accepted.push(JSON.parse(body));
    response.writeHead(receiver.status, receiver.headers).end();
  }).listen(0, '127.0.0.1');
  await once(listener, 'listening');
  receiver.url = `http://127.0.0.1:${listener.address().port}/hook`;
  receiver.stop = () => listener.close().closeAllConnections();
  return receiver;
}

export const uploadCsv = (page, text) =>
  page
    .getByLabel('Excel or CSV file')
    .setInputFiles({ name: 'month.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });

export async function chooseGame(page, title) {
  await page.getByRole('radio', { name: title, exact: true }).check();
  // The page is drawn again, and only then has the choice as its default.
  await expect(page.getByRole('radio', { name: title, exact: true })).toHaveAttribute('checked');
}

/** The lines of the file behind a link. */
export async function downloadLines(page, label) {
  const [download] = await Promise.all([page.waitForEvent('download'), link(page, label).click()]);
  return (await readFile(await download.path(), 'utf8')).trim().split(/\r?\n/);
}

/** Reads the link, key or secret that a dialog shows once, and closes it. */
export async function takeSecret(page) {
  const secret = await dialog(page).locator('code').textContent();
  await button(dialog(page), 'Close').click();
  return secret;
}
