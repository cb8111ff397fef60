import { messages as vi } from '../public/assets/messages/vi.js';
import { join } from 'node:path';
import { copiedBy } from './support/conditions.js';
import {
  api,
  boardRows,
  button,
  heading,
  link,
  playChallenge,
  stopChallenge,
} from './support/play.js';
import { expect, test } from './support/site.js';

const NAME = 'Báo <Sớm> & "Tối"';
const tabs = (page) => page.getByRole('radiogroup', { name: 'Game' }).locator('label');

async function rename(page, name) {
  await page.getByRole('textbox', { name: 'Your name' }).fill(name);
  await button(page, 'Save').click();
}

test.describe('a site with its own looks', () => {
  test.use({
    settings: {
      WORDHALL_SITE_NAME: NAME,
      WORDHALL_LOGO: join(import.meta.dirname, 'support/brand/logo.svg'),
      WORDHALL_CUSTOM_CSS: join(import.meta.dirname, 'support/brand/custom.css'),
      WORDHALL_ACCENT: '#a01040',
    },
  });

  test('shows them on its pages', async ({ page }) => {
    await page.goto('/');
    await expect(heading(page, 'Today’s word games')).toHaveCSS('font-style', 'italic');
    await expect(page).toHaveTitle(NAME);
    await expect(link(page, NAME).locator('img')).toHaveJSProperty('naturalWidth', 96);
    await expect(page.locator('.tile .button').first()).toHaveCSS(
      'background-color',
      'rgb(160, 16, 64)',
    );
    await page.getByRole('link', { name: /^Define/ }).click();
    await expect(page).toHaveTitle(`Define · ${NAME}`);
    await expect(button(page, 'Guess')).toHaveCSS('background-color', 'rgb(160, 16, 64)');
    await page.setViewportSize({ width: 320, height: 600 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });

  test('puts its name on what leaves it, and keeps it from players', async ({ page }) => {
    await page.goto('/profile');
    expect((await copiedBy(button(page, 'Share stats'))).split('\n')[0]).toBe(NAME);
    const download = page.waitForEvent('download');
    await button(page, 'Download').click();
    expect((await download).suggestedFilename()).toBe('báo-sớm-tối.json');
    await expect(page.locator('body')).not.toContainText('Wordhall');
    await rename(page, NAME);
    await expect(page.getByText('That name is reserved')).toBeVisible();
  });
});

for (const [games, tiles, boards, cards] of [
  [
    'semantle',
    ['Daily Semantle', 'Semantle'],
    ['Points', 'Daily Semantle', 'Semantle'],
    ['No results yet'],
  ],
  ['define', ['Define'], ['Points', 'Define', 'Bonus'], ['No results yet', 'Badges', 'Past days']],
  ['duel', ['Duel'], [], []],
]) {
  test.describe(`a site with only ${games}`, () => {
    test.use({ settings: { WORDHALL_GAMES: games }, viewport: { width: 1280, height: 800 } });

    test('shows and asks for no other game', async ({ page, server }) => {
      const missing = [];
      page.on('response', (reply) => reply.status() === 404 && missing.push(reply.url()));
      server.nextDay();
      await page.goto('/');
      await expect(page.locator('.tile h3')).toHaveText(tiles);
      await expect(page.locator('.game-group')).toHaveCount(tiles.length);
      await expect(page.getByRole('navigation', { name: 'Games' }).getByRole('link')).toHaveCount(
        1,
      );
      await page.goto('/leaderboards');
      await expect(page.getByText(/Nobody is on this board|has no leaderboards/)).toBeVisible();
      await expect(tabs(page)).toHaveText(boards);
      await page.goto('/profile');
      await expect(page.locator('.card h2')).toHaveText([
        'Your name',
        ...cards,
        'Keep your progress',
        'Telegram',
        'Your data',
      ]);
      await expect(link(page, 'Daily Challenge')).toHaveCount(0);
      expect(missing).toEqual([]);
    });
  });
}

test.describe('a site without duels', () => {
  test.use({ settings: { WORDHALL_GAMES: 'challenge' } });

  test('offers no practice after the Challenge', async ({ page, server }) => {
    await page.goto('/challenge');
    await playChallenge(page, server, 1);
    await stopChallenge(page);
    await button(page, 'Skip').click();
    await expect(button(page, 'Watch the replay')).toBeVisible();
    await expect(link(page, 'Practise against the AI')).toHaveCount(0);
  });
});

test.describe('a site in one language', () => {
  test.use({ settings: { WORDHALL_LANGUAGES: 'vi' } });

  test('speaks it to everybody', async ({ page }) => {
    await page.addInitScript(() => localStorage.setItem('wordhall.language', '"en"'));
    await page.goto('/');
    await expect(heading(page, 'Trò chơi chữ hôm nay')).toBeVisible();
    await expect(page.getByRole('button', { name: /^(EN|VI):/ })).toHaveCount(0);
    await expect(page.locator('meta[name="description"]')).toHaveAttribute('content', /^Trò chơi/);
  });
});

for (const [language, games, foreign] of [
  [
    'en',
    ['Letters', 'Groups', 'Define', 'Daily Challenge', 'Daily Semantle', 'Duel', 'Semantle'],
    /Đoán từ|Nối từ|Tiếng Việt/,
  ],
  [
    'vi',
    [
      vi.letters.name,
      vi.groups.name,
      vi.challenge.name,
      vi.doantu.dailyName,
      vi.duel.name,
      vi.doantu.name,
      vi.noitu.name,
    ],
    /Define|Semantle|English/,
  ],
]) {
  test.describe(`a site whose only language is ${language}`, () => {
    test.use({ settings: { WORDHALL_LANGUAGES: language } });

    test('offers no words in the other', async ({ page }) => {
      await page.goto('/');
      await expect(page.locator('.tile h3')).toHaveText(games);
      for (const path of ['/letters', '/challenge', '/duel', '/leaderboards']) {
        await page.goto(path);
        await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
        await expect(page.locator('body')).not.toContainText(foreign);
      }
    });
  });
}

test.describe('a site in two languages', () => {
  test.use({ settings: { WORDHALL_LANGUAGES: 'vi,en' } });

  test('speaks the browser’s, or else its first', async ({ page, newDevice }) => {
    await page.goto('/');
    await expect(heading(page, 'Today’s word games')).toBeVisible();
    const french = await newDevice({ locale: 'fr-FR' });
    await french.goto('/');
    await expect(heading(french, 'Trò chơi chữ hôm nay')).toBeVisible();
  });
});

test('a name that a moderator chose cannot be changed', async ({ page, server }) => {
  const { playerId } = await api(page, '/api/players', { name: 'Rude' });
  await page.goto('/profile');
  await expect(button(page, 'Save')).toBeVisible();
  const moderator = await server.newOperator('moderation');
  await moderator('PUT', `/players/${playerId}/name`, { name: 'Polite' });
  await rename(page, 'Ruder');
  await expect(page.getByText('only a moderator can change it')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('region', { name: 'Your name' })).toContainText(
    /only a moderator.*Polite/,
  );
  await expect(button(page, 'Save')).toHaveCount(0);
});

test('an operator’s contest has a tab that says how it ranks', async ({ page, server }) => {
  const title = 'Saturday crossword, in seconds';
  const operator = await server.newOperator('contests');
  const contest = { title, order: 'low', combine: 'best', periods: ['week', 'all'] };
  await operator('PUT', '/contests/crossword', contest);
  for (const [name, score] of [
    ['Slow', 1250],
    ['Quick', 95],
  ]) {
    const { playerId } = await api(page, '/api/players', { name });
    await operator('POST', '/contests/crossword/results', { playerId, key: 'first', score });
  }
  await page.setViewportSize({ width: 320, height: 740 });
  await page.goto('/leaderboards');
  await page.getByRole('radio', { name: title }).check();
  await expect(boardRows(page)).toHaveText(['1Quick you95', '2Slow1,250']);
  await expect(page.getByText('best result counts. The lowest score ranks first.')).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});
