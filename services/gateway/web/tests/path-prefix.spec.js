// The host's fixture fails a test that asks it for anything outside /games.

import { GAMES, pathsOf } from '../public/assets/games.js';
import { copiedBy } from './support/conditions.js';
import {
  boardRows,
  button,
  enter,
  heading,
  link,
  playedWords,
  stopChallenge,
  submitInitials,
  submitWords,
} from './support/play.js';
import { expect, test } from './support/site.js';
import { launchFragment } from './support/telegram.js';

const PAGES = ['/', ...GAMES.flatMap(pathsOf), '/leaderboards', '/profile'];

test.use({ settings: { WORDHALL_PUBLIC_URL: '{host}/games' }, knowsRules: false });

test('every page loads, and links only to pages under the path', async ({ page, host }) => {
  for (const path of PAGES) {
    await page.goto(`${host.url}/games${path}`);
    await expect(page.locator('main h1')).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
    const links = await page.locator('a').evaluateAll((all) => all.map(({ href }) => href));
    const outside = links.filter((href) => !href.startsWith(`${host.url}/games/`));
    expect(outside, path).toEqual(path === '/' ? ['https://t.me/WordhallTestBot'] : []);
  }
});

test('a game is played, streamed and shared, and Back works', async ({ page, server, host }) => {
  await page.goto(`${host.url}/games`);
  await page.getByRole('link', { name: /^Daily Challenge/ }).click();
  await expect(page).toHaveURL(`${host.url}/games/challenge`);
  await button(page, 'Let’s play').click();
  await enter(page, 'cat');
  await stopChallenge(page);
  await submitInitials(page, 'AB');
  await expect(boardRows(page)).toHaveCount(1);
  await submitWords(server, await server.newPlayer(), 'CD', ['sea']);
  await expect(boardRows(page)).toHaveCount(2);
  const shared = await copiedBy(button(page, 'Share'));
  expect(shared.match(/http\S+/g)).toEqual([`${host.url}/games/challenge?language=en`]);

  await link(page, 'See the whole board').click();
  await page.getByRole('radio', { name: 'Define' }).check();
  await expect(page).toHaveURL(/\/games\/leaderboards\?game=define/);
  await page.goBack();
  await expect(playedWords(page)).toHaveCount(1);
});

test('an invitation leads under the path', async ({ page, host, newDevice }) => {
  await page.goto(`${host.url}/games/duel`);
  await button(page, 'Let’s play').click();
  await button(page, 'Invite a friend').click();
  const invitation = await page.getByRole('textbox', { name: 'Invitation link' }).inputValue();
  expect(invitation).toContain(`${host.url}/games/duel?join=`);
  const friend = await newDevice();
  await friend.goto(invitation);
  await button(friend, 'Let’s play').click();
  await button(friend, 'Accept').click();
  await expect(page.locator('.turn')).toContainText(/Your turn|Their turn/);
});

test('the Mini App signs in and goes back to the games', async ({ page, server, host }) => {
  const launch = launchFragment({ id: 7, first_name: 'Minh' }, `${server.today}T12:00Z`);
  await page.goto(`${host.url}/games/profile${launch}`);
  await expect(page.getByRole('textbox', { name: 'Your name' })).toHaveValue('Minh');
  await page.evaluate(() => window.Telegram.WebView.receiveEvent('back_button_pressed'));
  await expect(heading(page, 'Today’s word games')).toBeVisible();
  await expect(page).toHaveURL(`${host.url}/games/`);
});

test('its storage is apart from that of a site at the root', async ({ page, host }) => {
  await page.goto(`${host.url}/games/`);
  await page.evaluate(() => localStorage.setItem('wordhall.language', '"vi"'));
  await button(page, 'Switch to the dark theme').click();
  await page.route('**/main.js', (route) => route.abort(), { times: 1 });
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await page.reload();
  await expect(heading(page, 'Today’s word games')).toBeVisible();
  expect(await page.evaluate(() => localStorage.getItem('wordhall.theme'))).toBeNull();
});

test('a link to any page unfurls, and the site can be installed', async ({ page, host }) => {
  const sizeOf = async (address) => {
    const png = await (await page.request.get(new URL(address, host.url).href)).body();
    expect(png.length).toBeLessThan(40_000);
    return `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;
  };
  const descriptions = new Set();
  for (const path of PAGES) {
    const html = await (await page.request.get(`${host.url}/games${path}`)).text();
    const tag = (name) => html.match(`"${name}" content="(.+)"`)[1].replaceAll('&#x2F;', '/');
    expect(html).not.toContain('{{');
    expect(tag('og:title')).toMatch(path === '/' ? /^Wordhall$/ : /. · Wordhall$/);
    expect(tag('twitter:image')).toContain(`${host.url}/games/assets/`);
    expect(await sizeOf(tag('og:image'))).toBe('1200x630');
    descriptions.add(tag('og:description'));
  }
  expect(descriptions.size).toBe(PAGES.length);

  await page.goto(`${host.url}/games/`);
  const hrefOf = (rel) => page.locator(`link[rel="${rel}"]`).getAttribute('href');
  expect(await sizeOf(await hrefOf('apple-touch-icon'))).toBe('192x192');
  const manifest = await (await page.request.get(host.url + (await hrefOf('manifest')))).json();
  const sizes = await Promise.all(manifest.icons.map(({ src }) => sizeOf(src)));
  expect(sizes).toEqual(['192x192', '512x512']);
});
