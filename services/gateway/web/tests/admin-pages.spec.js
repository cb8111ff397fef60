import { readFile } from 'node:fs/promises';
import {
  addDays,
  audit,
  calendarDay,
  cellsOf,
  dialog,
  expect,
  findPlayer,
  guessInPreview,
  importCells,
  invite,
  items,
  openDay,
  openSection,
  pasteCells,
  playDefine,
  region,
  sheetRow,
  signIn,
  test,
  toast,
} from './support/admin.js';
import { button, heading, link } from './support/play.js';

test('on a phone, the sections can be reached, fit, and pass axe-core', async ({
  page,
  server,
}) => {
  const tomorrow = addDays(server.today, 1);
  await page.goto(await invite(server, 'owner'));
  await expect(heading(page, 'Welcome to the console')).toBeVisible();
  await audit(page, 'invitation');
  await button(page, 'Sign in').click();
  await expect(heading(page, 'Calendar')).toBeVisible();

  await importCells(page, [cellsOf('teapot', tomorrow)]);
  await audit(page, 'imported');
  await pasteCells(page, [
    cellsOf('teapot', tomorrow),
    cellsOf('walrus', 'soon'),
    cellsOf('snorfle'),
  ]);
  await expect(sheetRow(page, 3)).toContainText('To mend');
  await audit(page, 'faults');

  await openSection(page, 'Calendar');
  await audit(page, 'calendar');
  await openDay(page, tomorrow);
  await audit(page, 'day');
  await button(page, 'Play a preview').click();
  await guessInPreview(page, 'zebra');
  await expect(dialog(page)).toContainText('kettle, urn');
  await audit(page, 'preview');
  await page.keyboard.press('Escape');
  await link(page, 'See or change the link').click();
  await expect(items(page, 'Gold').first()).toBeVisible();
  await audit(page, 'link');

  server.nextDay();
  await playDefine(server, 'Solver', ['blorple', 'zebra', 'teapot']);
  await findPlayer(page, 'sol', 'Solver');
  await expect(items(page, 'Results')).toContainText('solved in 2 guesses');
  await audit(page, 'player');
  await (
    await server.newPlayer()
  )('/api/noitu/proposals', { word: 'sinh ghế' });
  for (const title of [
    'Proposed words',
    'Statistics',
    'Denied words',
    'Contests',
    'Audit log',
    'Health',
    'People and keys',
  ]) {
    await openSection(page, title);
    await audit(page, title);
  }
  await button(page, 'Invite somebody').click();
  await audit(page, 'form');
});

test('a day is replaced and corrected by keyboard alone, which never loses its place', async ({
  page,
  server,
}) => {
  async function tabTo(control) {
    await expect(control).toBeVisible();
    const hasFocus = () => control.evaluate((element) => element === document.activeElement);
    for (let presses = 0; presses < 30 && !(await hasFocus()); presses += 1) {
      await page.keyboard.press('Tab');
    }
    await expect(control).toBeFocused();
  }
  const press = (control) => tabTo(control).then(() => page.keyboard.press('Enter'));

  await page.goto(await invite(server, 'editor'));
  await tabTo(page.getByLabel('Your name'));
  await page.keyboard.type('Puzzle desk\n');
  await expect(heading(page, 'Calendar')).toBeFocused();
  await tabTo(page.getByRole('radio', { name: 'Define' }));
  await page.keyboard.press('ArrowRight');
  await expect(items(page, 'Days of Letters').first()).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Letters' })).toBeFocused();
  await page.keyboard.press('ArrowLeft');
  await expect(items(page, 'Days of Define').first()).toBeVisible();

  await press(calendarDay(page, addDays(server.today, 1)));
  await expect(heading(page, 'Tuesday, March 2, 2027')).toBeFocused();
  await press(button(page, 'Replace'));
  await expect(page.getByRole('textbox', { name: 'Find a puzzle' })).toBeFocused();
  await page.keyboard.type('bacon\n');
  // Other puzzles may have the word in their clues.
  await expect.poll(() => items(page, 'Search results').count()).toBeLessThan(10);
  await press(button(page, 'Use: bacon'));
  await expect(toast(page)).toContainText('now has “bacon”');
  await expect(button(page, 'Replace')).toBeFocused();

  await tabTo(page.getByLabel('Definition'));
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.type('Rashers');
  await press(button(page, 'Save the wording'));
  await expect(region(page, 'What players read')).toContainText('Rashers');
  await expect(button(page, 'Save the wording')).toBeFocused();
});

test('text from a sheet or a player stays text, in pages and in the export', async ({
  page,
  server,
}) => {
  const markup = '<img src=x><b>bold</b>';
  const tomorrow = addDays(server.today, 1);
  const showsAsText = async (place) => {
    await expect(place).toContainText(markup);
    await expect(page.locator('img[src="x"]')).toHaveCount(0);
  };
  await signIn(page, server, 'owner');
  await openSection(page, 'Prepare a month');
  await pasteCells(page, [['teapot', markup, 'urn', 'Warm the ___.', '=1+1', markup]]);
  await showsAsText(sheetRow(page, 2).locator('.fault'));
  await sheetRow(page, 2).getByLabel('Date').fill(tomorrow);
  await button(page, 'Check again').click();
  await button(page, 'Import 1 puzzle').click();
  await expect(heading(page, '1 puzzle imported')).toBeVisible();
  const download = page.waitForEvent('download');
  await link(page, 'Export your puzzles').click();
  expect(await readFile(await (await download).path(), 'utf8')).toContain("'=1+1");

  await openSection(page, 'Calendar');
  await openDay(page, tomorrow);
  await showsAsText(region(page, 'What players read'));
  await button(page, 'Play a preview').click();
  await showsAsText(dialog(page));
  await page.keyboard.press('Escape');

  await server.newPlayer(markup);
  await findPlayer(page, '<img', markup);
  await button(page, 'Ban').click();
  await showsAsText(dialog(page));
});

test('players download none of the console, and it leaves their language alone', async ({
  page,
  server,
}) => {
  const requested = [];
  page.on('request', (request) => requested.push(new URL(request.url()).pathname));
  await page.goto('/');
  await button(page, 'VI: Tiếng Việt').click();
  for (const path of ['/define', '/challenge', '/doantu/daily', '/leaderboards', '/profile']) {
    await page.goto(path);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  }
  expect(requested).toContain('/api/define/today');
  expect(requested.filter((path) => path.includes('admin'))).toEqual([]);

  await signIn(page, server, 'editor');
  await expect(calendarDay(page, server.today)).toContainText('Mon, Mar 1');
  await page.goto('/');
  await expect(heading(page, 'Trò chơi chữ hôm nay')).toBeVisible();
});

test.describe('on a host’s site', () => {
  test.use({
    settings: {
      WORDHALL_PUBLIC_URL: 'http://127.0.0.1/games',
      WORDHALL_SITE_NAME: 'Words & <Games>',
      WORDHALL_GAMES: 'define,semantle',
    },
  });

  test('the console keeps to the site’s path, name and games', async ({ page, server }) => {
    const requested = [];
    page.on('request', (request) => requested.push(new URL(request.url()).pathname));
    await signIn(page, server, 'editor');
    await expect(page).toHaveTitle('Calendar · Words & <Games> console');
    await expect(page.getByRole('radiogroup').locator('label')).toHaveText(['Define', 'Semantle']);
    await expect(link(page, 'Proposed words')).toHaveCount(0);
    await importCells(page, [cellsOf('teapot')]);
    await expect(link(page, 'Export your puzzles')).toHaveAttribute(
      'href',
      '/games/api/admin/puzzles/export',
    );
    expect(requested.filter((path) => !path.startsWith('/games/'))).toEqual([]);
  });
});
