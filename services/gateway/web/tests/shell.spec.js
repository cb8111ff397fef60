import { readFileSync } from 'node:fs';
import { GAME_ICONS } from '../public/assets/home/game-icons.js';
import { GAMES, pathsOf } from '../public/assets/games.js';
import { expect, test } from './support/fixtures.js';
import { api, button, enter, field, heading, link, playedWords } from './support/play.js';
import { PLAYABLE } from './support/visits.js';

const PAGES = ['/', ...GAMES.flatMap(pathsOf), '/leaderboards', '/profile'];

test('the first load of every page is under 100 KB, and the next takes no asset from the server', async ({
  page,
  context,
}) => {
  const transfers = async () => {
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    return page.evaluate(() =>
      ['navigation', 'resource'].flatMap((type) =>
        performance.getEntriesByType(type).map((entry) => entry.toJSON()),
      ),
    );
  };
  // The largest catalogue.
  await page.addInitScript(() => localStorage.setItem('wordhall.language', '"vi"'));
  const browser = await context.newCDPSession(page);
  for (const path of PAGES) {
    await browser.send('Network.clearBrowserCache');
    await page.goto(path);
    const bytes = (await transfers()).reduce((sum, entry) => sum + entry.transferSize, 0);
    test.info().annotations.push({ type: 'first load', description: `${path} ${bytes} bytes` });
    expect(bytes, path).toBeGreaterThan(10_000);
    expect(bytes, path).toBeLessThan(100_000);
  }
  await page.goto(PAGES.at(-1));
  expect(
    (await transfers()).filter(
      ({ name, transferSize }) => /\.(js|css)$/.test(name) && transferSize > 0,
    ),
  ).toEqual([]);
});

test('a first visit to the home page or a game takes at most 15 requests, and asks once who is playing', async ({
  page,
  context,
}) => {
  let requests = [];
  page.on('request', (request) => requests.push(new URL(request.url()).pathname));
  for (const [path, selector] of Object.entries(PLAYABLE)) {
    await context.clearCookies();
    requests = [];
    await page.goto(path);
    await expect(page.locator(selector).first()).toBeVisible();
    await page.locator('img').evaluateAll((all) => Promise.all(all.map((each) => each.decode())));
    await page.evaluate(() => localStorage.removeItem('wordhall.hasPlayed'));
    // A headless browser asks for neither the tab's icon nor the manifest.
    expect(requests.length + 2, String(requests)).toBeLessThanOrEqual(15);
    expect(requests.filter((each) => each === '/api/info')).toHaveLength(1);
  }
});

test('the home page’s copies of the games’ icons are current', () => {
  for (const { id } of GAMES) {
    const source = readFileSync(
      new URL(`../public/assets/${id}/icon.svg`, import.meta.url),
      'utf8',
    );
    expect(GAME_ICONS[id], 'run tests/tools/inline-icons.js').toBe(source.trim());
  }
});

test('a returning player’s game is asked for once, without waiting to hear who plays', async ({
  page,
}) => {
  await page.goto('/define');
  await expect(field(page)).toBeVisible();
  let asked = 0;
  page.on('request', (request) => (asked += Number(request.url().endsWith('/api/define/today'))));
  await page.route(
    '**/api/info',
    async (route) => {
      await expect.poll(() => asked).toBe(1);
      await route.continue();
    },
    { times: 1 },
  );
  await page.reload();
  await expect(field(page)).toBeVisible();
  expect(asked).toBe(1);
});

test('the home page counts down by the server’s clock, and makes no player', async ({
  page,
  server,
}) => {
  server.setTime('21:30');
  await page.goto('/');
  await expect(page.getByRole('timer')).toHaveText(/^02:(30|2\d):\d\d$/);
  expect((await api(page, '/api/info')).player).toBeUndefined();
});

test('the home page turns to the new day by itself', async ({ page, server }) => {
  await page.clock.install();
  await page.goto('/');
  await expect(page.getByRole('timer')).toBeVisible();
  server.nextDay('00:00');
  await page.clock.fastForward('12:00:05');
  await expect(page.locator('.hero')).toContainText(
    new Date(server.today).toLocaleDateString('en', { dateStyle: 'full', timeZone: 'UTC' }),
  );
});

test('the language and the theme are remembered', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Switch to the dark theme').click();
  await button(page, 'VI: Tiếng Việt').click();
  await page.reload();
  await expect(heading(page, 'Trò chơi chữ hôm nay')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'vi');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});

test('a page that cannot load offers a retry', async ({ page, context }) => {
  await page.goto('/');
  await expect(heading(page, 'Today’s word games')).toBeVisible();
  await context.setOffline(true);
  await page.getByRole('link', { name: /^Define/ }).click();
  await expect(page.getByRole('alert')).toContainText('No connection');
  await context.setOffline(false);
  await button(page, 'Retry').click();
  await expect(page.getByText('6 guesses left')).toBeVisible();
  await page.goBack();
  await expect(heading(page, 'Today’s word games')).toBeVisible();
});

test('a tab that outlives an upgrade loads the new client', async ({ page }) => {
  await page.goto('/');
  await page.route('**/define/page.js', (route) => route.fulfill({ status: 404 }), { times: 1 });
  await page.getByRole('link', { name: /^Define/ }).click();
  await expect(page.getByText('6 guesses left')).toBeVisible();
});

test('an address that names nothing says so', async ({ page }) => {
  for (const [path, message] of [
    ['/define?date=2999-01-01', /no puzzle/],
    ['/doantu/daily?date=2999-01-01', /no puzzle/],
    ['/challenge?id=x', /no challenge/],
    ['/duel?id=x', /does not exist/],
  ]) {
    await page.goto(path);
    await expect(page.getByRole('alert')).toHaveText(message);
    await expect(link(page, 'Back to the games')).toBeVisible();
  }
});

test.describe('a first visit', () => {
  test.use({ knowsRules: false });

  test('explains a game once, and needs only the keyboard', async ({ page }) => {
    await page.goto('/');
    const tile = page.getByRole('link', { name: /^Daily Challenge/ });
    await expect(tile).toBeVisible();
    for (
      let presses = 0;
      presses < 30 && !(await tile.evaluate((element) => element.matches(':focus')));
      presses++
    ) {
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog', { name: 'How to play' })).toContainText('U, D, L and R');
    await page.keyboard.press('Enter');
    await expect(field(page)).toBeFocused();
    await page.keyboard.type('cat\n');
    await expect(page.locator('#announcer')).toContainText(/cat: \d+ points/);
    await page.reload();
    await expect(playedWords(page)).toHaveCount(1);
    await expect(page.getByRole('dialog')).toHaveCount(0);
  });

  test('works where the browser blocks storage', async ({ page }) => {
    await page.addInitScript(() => {
      for (const name of ['localStorage', 'sessionStorage']) {
        Object.defineProperty(window, name, {
          get: () => {
            throw new DOMException('blocked', 'SecurityError');
          },
        });
      }
    });
    await page.goto('/challenge');
    await button(page, 'Let’s play').click();
    await enter(page, 'cat');
    await expect(playedWords(page)).toHaveCount(1);
    await link(page, 'Wordhall').click();
    await page.getByRole('link', { name: /1 word ·/ }).click();
    await expect(playedWords(page)).toHaveCount(1);
  });
});
