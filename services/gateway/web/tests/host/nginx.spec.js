import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { request as httpRequest } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { wholeChromium } from '../support/chromium.js';
import { GAMES, pathsOf } from '../../public/assets/games.js';
import { acceptInvitation, calendarDay, openSection } from '../support/admin.js';
import { boardRows, button, enter, heading, skipBonus } from '../support/play.js';
import { launchFragment, sendCommand } from '../support/telegram.js';
import { expect, test } from './support/proxied.js';

const PAGES = ['/', '/leaderboards', '/profile', ...GAMES.flatMap(pathsOf)];

test('every page opens under the path, and its links stay there', async ({ page }) => {
  await page.goto('/games?from=menu');
  await expect(page).toHaveURL('/games/?from=menu');
  for (const path of PAGES) {
    await page.goto(`/games${path}`);
    await expect(page.getByRole('main').getByRole('heading', { level: 1 })).toBeVisible();
    await expect(page).toHaveTitle(/Words & Weekly/);
    const paths = await page.evaluate(() =>
      [...document.links]
        .filter(({ origin }) => origin === location.origin)
        .map(({ pathname }) => pathname),
    );
    expect(paths).toContain('/games/profile');
    expect(paths.filter((target) => !target.startsWith('/games/'))).toEqual([]);
  }
});

test('a game is kept by a cookie for the path, and shared with a link to it', async ({
  page,
  context,
  instance,
  baseURL,
}) => {
  await page.goto('/games/');
  await page.getByRole('link', { name: /^Define/ }).click();
  await enter(page, await instance.defineAnswer());
  await skipBonus(page);
  await expect(heading(page, 'Solved in 1 guess')).toBeVisible();
  await page.reload();
  await expect(heading(page, 'Solved in 1 guess')).toBeVisible();
  expect(await context.cookies()).toMatchObject([{ name: 'wordhall_token', path: '/games' }]);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(page, 'Share').click();
  await expect(button(page, 'Copied')).toBeVisible();
  const shareText = await page.evaluate(() => navigator.clipboard.readText());
  expect(shareText).toMatch(/^Words & Weekly/);
  expect(shareText).toContain(`${baseURL}/games/define`);
});

test('a board follows new results over one stream', async ({ page, instance }) => {
  await instance.scoreInQuiz('First', 5);
  const reads = [];
  page.on('request', (request) => request.url().includes('/quiz.all') && reads.push(request.url()));
  await page.goto('/games/leaderboards?game=quiz');
  await expect(page.getByText('Live', { exact: true })).toBeVisible();
  await expect(boardRows(page)).toHaveText([/First/]);
  const readsBefore = [...reads];
  await instance.scoreInQuiz('Second', 9);
  await expect(boardRows(page)).toHaveText([/Second/, /First/]);
  expect(reads).toEqual(readsBefore);
});

test('the Mini App plays as the user whom the bot knows', async ({
  page,
  context,
  instance,
  baseURL,
}) => {
  const { today } = instance.server;
  const user = { id: 7, first_name: 'Mini' };
  expect((await sendCommand({ url: `${baseURL}/games`, today }, user, '/define')).ok).toBe(true);
  const known = async () => (await instance.admin('GET /api/admin/players?search=Mini')).profiles;
  await expect.poll(known).toHaveLength(1);

  await page.addInitScript(() => (window.TelegramWebviewProxy = { postEvent() {} }));
  await page.goto(`/games${launchFragment(user, `${today}T12:00Z`)}`);
  await page.getByRole('link', { name: /^Define/ }).click();
  await enter(page, await instance.defineAnswer());
  await skipBonus(page);
  await page.reload();
  await expect(boardRows(page)).toHaveText([/Mini you/]);
  expect(await known()).toHaveLength(1);
  expect(await context.cookies()).toEqual([]);
});

test('the console signs an editor in, and takes a sheet that nginx would refuse by default', async ({
  page,
  instance,
  baseURL,
}) => {
  const invitation = await instance.run('admin', 'invite', '--role', 'editor');
  expect(invitation).toContain(`${baseURL}/games/admin#`);
  await acceptInvitation(page, invitation, 'The editor');
  await openSection(page, 'Prepare a month');
  const puzzle = { word: 'teapot', definition: 'A vessel for a hot drink', date: '2027-03-03' };
  const buffer = Buffer.from(JSON.stringify([puzzle]).padEnd(2 ** 21));
  const file = { name: 'march.json', mimeType: 'application/json', buffer };
  await page.getByLabel('Excel or CSV file').setInputFiles(file);
  await page.getByRole('button', { name: /^Import 1/ }).click();
  await expect(heading(page, /puzzles? imported/)).toBeVisible();
  await openSection(page, 'Calendar');
  await page.reload();
  await expect(calendarDay(page, puzzle.date)).toContainText('teapot');
});

test('a link unfurls with a title, a description and a picture, on any day alike', async ({
  page,
  request,
  instance,
  baseURL,
}) => {
  const answer = await instance.defineAnswer();
  const previewOf = async (path) =>
    // A crawler runs no script.
    page.evaluate(
      (html) => {
        const { head } = new DOMParser().parseFromString(html, 'text/html');
        const tags = [...head.querySelectorAll('meta[property]')];
        return Object.fromEntries(tags.map((tag) => [tag.getAttribute('property'), tag.content]));
      },
      await (await request.get(`/games${path}`)).text(),
    );
  for (const path of PAGES) {
    const preview = await previewOf(path);
    expect(preview['og:title'], path).toMatch(/Words & Weekly$/);
    expect(preview['og:description'], path).toMatch(/\w+ \w+/);
    expect(preview['og:image'], path).toContain(`${baseURL}/games/`);
    expect((await request.get(preview['og:image'])).headers()['content-type']).toBe('image/png');
  }
  const shared = `/define?date=${instance.server.today}`;
  const whileOpen = await previewOf(shared);
  expect(whileOpen['og:title']).toBe('Define · Words & Weekly');
  expect(JSON.stringify(whileOpen)).not.toContain(answer);
  instance.server.nextDay();
  expect(await previewOf(shared)).toEqual(whileOpen);
});

test('Chromium finds the site installable', async ({ playwright, launchOptions, baseURL }) => {
  // The usual context is like a private window, from which nothing can be installed.
  const profile = mkdtempSync(join(tmpdir(), 'wordhall-profile-'));
  const context = await playwright.chromium.launchPersistentContext(profile, {
    ...launchOptions,
    executablePath: wholeChromium,
  });
  try {
    const page = await context.newPage();
    const devTools = await context.newCDPSession(page);
    const obstacles = async () =>
      (await devTools.send('Page.getInstallabilityErrors')).installabilityErrors;

    await page.goto(`${baseURL}/games/healthz`);
    expect(await obstacles()).toMatchObject([{ errorId: 'no-manifest' }]);
    await page.goto(`${baseURL}/games/define`);
    expect(await obstacles()).toEqual([]);
    const { manifest } = await devTools.send('Page.getAppManifest');
    const home = `${baseURL}/games/`;
    expect(manifest).toMatchObject({ name: 'Words & Weekly', startUrl: home, scope: home });
  } finally {
    await context.close();
    rmSync(profile, { recursive: true });
  }
});

test.describe('with rate limits', () => {
  test.use({ settings: { WORDHALL_RATE_LIMIT: 'on' } });

  test('each visitor has a limit of their own, whoever they claim to be', async ({ baseURL }) => {
    const tryCode = async (localAddress, claimed) => {
      const options = { method: 'POST', localAddress, headers: { 'x-forwarded-for': claimed } };
      const request = httpRequest(`${baseURL}/games/api/players/recover`, options);
      const [response] = await once(request.end('{"code": "wrong"}'), 'response');
      return response.resume().statusCode;
    };
    const statuses = new Set();
    for (let host = 10; host < 80; host++) {
      statuses.add(await tryCode('127.0.0.2', `127.0.1.${host}`));
    }
    expect([...statuses]).toEqual([404, 429]);
    expect(await tryCode('127.0.0.3', '127.0.0.2')).toBe(404);
  });
});

test.describe('with the host’s looks, games and language', () => {
  const brand = join(import.meta.dirname, '../support/brand');
  test.use({
    settings: {
      WORDHALL_LOGO: join(brand, 'logo.svg'),
      WORDHALL_CUSTOM_CSS: join(brand, 'custom.css'),
      WORDHALL_ACCENT: '#a01040',
      WORDHALL_GAMES: 'define',
      WORDHALL_LANGUAGES: 'vi',
    },
  });

  test('the home page shows them', async ({ page }) => {
    await page.goto('/games/');
    await expect(page.locator('html')).toHaveAttribute('lang', 'vi');
    await expect(page.locator('.tile')).toHaveCount(1);
    await expect(page.getByRole('heading', { level: 1 })).toHaveCSS('font-style', 'italic');
    await expect(page.locator('.tile .button')).toHaveCSS('background-color', 'rgb(160, 16, 64)');
    const logo = page.getByRole('link', { name: 'Words & Weekly' }).locator('img');
    await expect(logo).toHaveJSProperty('naturalWidth', 96);
  });
});
