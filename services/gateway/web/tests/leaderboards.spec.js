import { addDays } from '../public/assets/core/dates.js';
import { addMonths, isoWeek } from '../public/assets/leaderboards/periods.js';
import { expect, test } from './support/fixtures.js';
import {
  WORDS,
  api,
  boardRows,
  button,
  confirm,
  enter,
  openRound,
  solveDefine,
  submitWords,
} from './support/play.js';

const radio = (page, name) => page.getByRole('radio', { name, exact: true });

test('a board follows new entries, and shows a name as text', async ({ page, server }) => {
  const name = '<img src=x> & >_<';
  await page.goto('/leaderboards');
  await expect(page.getByText('Nobody is on this board yet.')).toBeVisible();
  await submitWords(server, await server.newPlayer(name), 'ONE', ['cat']);
  await expect(boardRows(page)).toHaveText([/ONE/]);
  await radio(page, 'Week').check();
  await expect(boardRows(page).locator('.name')).toHaveText([name]);
  await page.reload();
  await expect(radio(page, 'Week')).toBeChecked();
});

test('every game and period has a board', async ({ page }) => {
  const opened = new Set();
  page.on(
    'response',
    (response) =>
      response.ok() && response.url().includes('/stream?') && opened.add(response.url()),
  );
  await page.goto('/leaderboards');
  const live = page.getByText('Live', { exact: true });
  const options = (name) => page.getByRole('radiogroup', { name }).getByRole('radio').all();
  const languages = page.getByRole('combobox', { name: 'Language of the words' });
  async function openPeriods() {
    await expect(live).toBeVisible();
    for (const period of await options('Period')) {
      await period.check();
      await expect(live).toBeVisible();
    }
  }
  await expect(live).toBeVisible();
  for (const game of await options('Game')) {
    await game.check();
    await openPeriods();
    if (!(await languages.isVisible())) continue;
    await languages.selectOption((await languages.inputValue()) === 'en' ? 'vi' : 'en');
    await openPeriods();
  }
  const { contests } = await api(page, '/api/contests');
  expect(opened.size).toBe(contests.flatMap(({ periods }) => periods).length);
});

test('the games’ tabs are in the order of the menu', async ({ page }) => {
  await page.goto('/leaderboards');
  await expect(page.getByRole('radiogroup', { name: 'Game' }).locator('label')).toHaveText([
    'Points',
    'Letters',
    'Groups',
    'Define',
    'Bonus',
    'Challenge',
    'Daily Đoán từ',
    'Đoán từ',
    'Daily Semantle',
    'Semantle',
    'Nối từ',
  ]);
});

test('a board that adds up wins says what each earns', async ({ page, server }) => {
  await solveDefine(server);
  const scoring = page.getByText('A win earns 6,000 points on the first guess');
  await page.goto('/leaderboards?game=define');
  await expect(boardRows(page)).toHaveCount(1);
  await expect(scoring).toHaveCount(0);
  for (const period of ['Week', 'Month', 'All time']) {
    await radio(page, period).check();
    await expect(page.getByRole('columnheader').last()).toHaveText('Points for wins');
    await expect(scoring).toBeVisible();
  }
  await radio(page, 'Letters').check();
  await expect(page.getByText('A win earns 6 points on the first guess')).toBeVisible();
  await radio(page, 'Groups').check();
  await expect(page.getByText('A win earns 4 points, less 1 for each mistake.')).toBeVisible();
});

test('an endless round’s hint and its board both say “without a hint”', async ({
  page,
  server,
}) => {
  await openRound(page, server, 'semantle', 'doctor');
  await button(page, 'Hint').click();
  await expect(page.getByRole('dialog')).toContainText('without a hint');
  await button(page, 'Cancel').click();
  await enter(page, 'doctor');
  await expect(button(page, 'Play again')).toBeVisible();
  await page.goto('/leaderboards?game=semantle&period=week');
  await expect(page.getByRole('columnheader').last()).toHaveText('Rounds solved without a hint');
});

test('a month has a board, and steps to the one before', async ({ page, server }) => {
  const streamOf = (date) => page.waitForResponse(`**/bonus.${date.slice(0, 7)}/stream?*`);
  const thisMonth = streamOf(server.today);
  await page.goto('/leaderboards?game=bonus&period=month');
  expect((await thisMonth).ok()).toBe(true);
  await expect(page.locator('.stepper')).toHaveText('This month');
  const lastMonth = streamOf(addMonths(server.today, -1));
  await button(page, 'Earlier').click();
  await lastMonth;
  await expect(page.locator('.stepper')).toHaveText(/^[A-Z][a-z]+ 20\d\d$/);
  await button(page, 'Later').click();
  await expect(page.locator('.stepper')).toHaveText('This month');
});

test('a link names a game, a language, a period and a date', async ({ page }) => {
  const stream = page.waitForRequest('**/challenge.vi.2027-W09/stream?*');
  await page.goto('/leaderboards?game=challenge&period=week&date=2027-03-02&language=vi');
  await stream;
  await expect(radio(page, 'Challenge')).toBeChecked();
});

test('a contest without messages shows the server’s title and plain scores', async ({ page }) => {
  const golf = { id: 'golf', title: 'Word golf', order: 'low', combine: 'best', periods: ['all'] };
  const board = { entries: [{ rank: 1, name: 'An', score: 72, isMe: false }], total: 1 };
  const { contests } = await api(page, '/api/contests');
  await page.route('**/api/contests', (route) =>
    route.fulfill({ json: { contests: [golf, ...contests] } }),
  );
  await page.route('**/golf.all/stream?*', (route) =>
    route.fulfill({ body: `data: ${JSON.stringify(board)}\n\n` }),
  );
  await page.goto('/leaderboards');
  await radio(page, 'Word golf').check();
  await expect(page.getByRole('columnheader')).toHaveText(['Rank', 'Player', 'Score']);
  await expect(boardRows(page).getByRole('cell')).toHaveText(['1', 'An', '72']);
  await expect(page.getByRole('radiogroup', { name: 'Period' })).toHaveCount(0);
});

test('a long board is paged, and shows the rows around the player', async ({ page, server }) => {
  for (let index = 0; index < 24; index++) {
    await submitWords(server, await server.newPlayer(), `P${index}`, ['cat']);
  }
  // Of equal scores, only a later one is sure to be listed last.
  server.setTime('12:01');
  await api(page, '/api/players', {});
  await submitWords(server, (path, body) => api(page, path, body), 'ME', ['cat']);
  await page.goto('/leaderboards');
  await expect(boardRows(page)).toHaveCount(21);
  await expect(boardRows(page).last()).toContainText('ME you');
  await expect(page.locator('tbody tr').nth(20)).toContainText('Some rows are left out');
  await button(page, 'Show more').click();
  await expect(page.locator('tbody tr')).toHaveCount(25);
  await radio(page, 'Around me').check();
  await expect(boardRows(page)).toHaveCount(11);
  await expect(boardRows(page).filter({ hasText: 'ME you' })).toHaveCount(1);
});

test('a league is joined by its link, and ranks only its members', async ({
  page,
  otherPage,
  server,
}) => {
  await submitWords(server, await server.newPlayer(), 'OUT', ['cat']);
  await page.goto('/leaderboards');
  await page.getByRole('textbox', { name: 'New league' }).fill('Nhà & bạn');
  await button(page, 'Create').click();
  await otherPage.goto(`/leaderboards?join=${await page.locator('.leagues code').textContent()}`);
  await button(otherPage, 'Accept').click();
  await expect(otherPage.locator('.leagues')).toContainText('2 members');
  await submitWords(server, (path, body) => api(otherPage, path, body), 'IN', ['cat']);
  await expect(boardRows(page).locator('.name')).toHaveText(['IN']);
  await button(page, 'Leave').click();
  await confirm(page, 'Leave');
  await expect(boardRows(page)).toHaveCount(2);
});

test('an entry can be replayed once its day has closed', async ({ page, server }) => {
  const words = WORDS.slice(0, 2);
  const { score } = await submitWords(server, await server.newPlayer(), 'REP', words);
  server.nextDay('00:05');
  await page.goto('/leaderboards');
  await button(page, 'Earlier').click();
  await expect(boardRows(page)).toHaveText([/REP/]);
  await expect(button(page, 'Replay of REP')).toHaveCount(0);

  server.setTime('00:20');
  await page.reload();
  await button(page, 'Replay of REP').click();
  await button(page, 'Next word').click();
  await expect(page.getByRole('dialog')).toContainText(new RegExp(`${words[0]}.*Best possible`));
  await button(page, 'Play').click();
  await expect(page.getByRole('dialog')).toContainText(`2/2 · ${score} points`);
});

test('a busy board costs a viewer a few requests, not some for each event', async ({ page }) => {
  const pageOf = (total) => ({
    entries: [{ rank: 1, name: 'An', score: total, isMe: false }],
    total,
    nextCursor: 'next',
  });
  const events = Array.from({ length: 50 }, (_, index) => pageOf(index + 101));
  const body = events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('');
  await page.route('**/stream?*', (route) => route.fulfill({ body }));
  let requests = 0;
  page.on('request', (request) => (requests += Number(request.url().includes('around=me'))));
  await api(page, '/api/players', {});
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto('/leaderboards');
  await expect(page.getByText('101 players')).toBeVisible();
  expect(requests).toBe(1);
  await page.clock.fastForward(3000);
  await expect(page.getByText('150 players')).toBeVisible();
  expect(requests).toBe(2);
});

test('a player whom a board shows under a made-up name is asked for one', async ({
  page,
  server,
}) => {
  const { name } = await api(page, '/api/players', {});
  await submitWords(server, (path, body) => api(page, path, body), 'ME', ['cat']);
  const question = page.getByText(`Boards that show names call you “${name}”`);
  await page.goto('/challenge');
  await expect(question).toBeVisible();
  await page.goto('/leaderboards?period=week');
  await expect(question).toBeVisible();
  await page.getByRole('textbox', { name: 'Your name' }).fill('Đạt');
  await button(page, 'Save').click();
  await expect(boardRows(page).locator('.name')).toHaveText(['Đạt you']);
});

test('weeks are numbered as in ISO 8601', () => {
  const days = ['2026-12-27', '2026-12-28', '2027-01-03', '2027-01-04', '2024-12-30'];
  expect(days.map(isoWeek)).toEqual(['2026-W52', '2026-W53', '2026-W53', '2027-W01', '2025-W01']);
  expect(addDays('2028-03-01', -1)).toBe('2028-02-29');
});

test('months step over short months and new years', () => {
  expect(addMonths('2027-03-31', -1)).toBe('2027-02-01');
  expect(addMonths('2026-12-31', 1)).toBe('2027-01-01');
});
