import {
  SMALL_PHONE,
  copiedBy,
  expectInSight,
  loseNextReply,
  loseNextRequest,
  toast,
  waitUntil,
} from './support/conditions.js';
import { expect, test } from './support/fixtures.js';
import { api, boardRows, button, enter, field, heading, link } from './support/play.js';
import {
  giveUp,
  guess,
  guesses,
  itemsOf,
  latest,
  learnDailyWord,
  playDaily,
  signUp,
  takeHint,
  watchForWords,
} from './support/rounds.js';

const NAMES = { doantu: 'Daily Đoán từ', semantle: 'Daily Semantle' };
const tile = (page, game) => page.getByRole('link', { name: new RegExp(`^${NAMES[game]}`) });
const longDate = (date) =>
  new Date(date).toLocaleDateString('en', { dateStyle: 'long', timeZone: 'UTC' });

for (const game of Object.keys(NAMES)) {
  test(`the daily ${game} leads from the home page to its ending, its board and a streak`, async ({
    page,
    server,
  }) => {
    const { target, nearest } = await learnDailyWord(server, game);
    await playDaily(server, game, 'Quick', [nearest[0], target]);
    const holds = await watchForWords(page);
    await page.goto('/');
    await expect(tile(page, game)).toContainText('Not played yet');
    await tile(page, game).click();
    await expect(page.getByText('Solved by 1 player')).toBeVisible();
    await guess(page, nearest[500], nearest[900], nearest[4]);
    await expect(guesses(page).locator('.position')).toHaveText([/#5$/, /#501$/, /#901$/]);
    await link(page, 'Wordhall').click();
    await expect(tile(page, game)).toContainText('In progress');
    await tile(page, game).click();
    await expect(guesses(page)).toHaveCount(3);
    expect(await holds(target)).toBe(false);

    await enter(page, target);
    await expect(heading(page, `Found in 4 guesses ${target}`)).toBeFocused();
    expect(await holds(target)).toBe(true);
    await expect(page.getByText('1-day streak')).toBeVisible();
    await expect(page.getByRole('timer')).toBeVisible();
    await expect(
      page.getByRole('img', { name: /4 moves, of which 2/ }).locator('circle'),
    ).toHaveCount(4);
    await expect(itemsOf(page, 'Each step nearer').locator('b')).toHaveText([
      nearest[500],
      nearest[4],
      target,
    ]);
    await expect(page.getByText('3 players finished. You are #2.')).toBeVisible();
    await expect(itemsOf(page, 'Players by guesses')).toHaveText([
      /^1–5: you.*2 players$/,
      /^Unsolved.*1 player$/,
    ]);
    const shared = await copiedBy(button(page, 'Share'));
    expect(shared.match(/http.*/g)).toEqual([`${server.url}/${game}/daily?date=${server.today}`]);

    await button(page, 'Show all 1,000').click();
    await expect(page.locator('.nearest li')).toHaveCount(1000);
    await expect(page.locator('.nearest li:has(.chip) b')).toHaveText([
      nearest[4],
      nearest[500],
      nearest[900],
    ]);
    await link(page, 'See the whole board').click();
    await expect(page.getByRole('radio', { name: NAMES[game] })).toBeChecked();
    await expect(boardRows(page)).toHaveText([/^1Quick20$/, /^2.*you40$/]);
    await link(page, 'Wordhall').click();
    await expect(tile(page, game)).toContainText(/Solved in 4.*1-day streak/);
  });
}

test('the three kinds of round are a tap apart', async ({ page }) => {
  await page.goto('/doantu/daily');
  for (const [name, address] of [
    ['Endless', '/doantu'],
    ['With friends', '/doantu/room'],
    ['Daily', '/doantu/daily'],
  ]) {
    await link(page, name).click();
    await expect(page).toHaveURL(address);
    await expect(link(page, name)).toHaveAttribute('aria-current', 'page');
  }
});

test('a hint ranks behind, and keeps the streak but not the week’s point', async ({
  page,
  server,
}) => {
  await signUp(page, 'Aided');
  await api(page, '/api/semantle/daily/guess', {
    word: (await learnDailyWord(server, 'semantle')).target,
  });
  server.nextDay();
  const { target, nearest } = await learnDailyWord(server, 'semantle');
  await playDaily(server, 'semantle', 'Slow', [...nearest.slice(0, 3), target]);
  await page.goto('/semantle/daily');
  await takeHint(page);
  await enter(page, target);
  await expect(page.getByText('2-day streak')).toBeVisible();
  await expect(page.getByRole('columnheader')).toHaveText(['Rank', 'Player', 'Guesses', 'Hints']);
  await expect(boardRows(page)).toHaveText([/^1Slow40$/, /^2Aided you11$/]);
  await page.goto('/leaderboards?game=semantle-daily&period=all&rows=me');
  await expect(page.getByRole('columnheader').last()).toHaveText('Days solved without a hint');
  await expect(boardRows(page).filter({ hasText: 'Aided' })).toHaveText(/you1$/);
  await page.goto('/profile');
  const figures = page.getByRole('region', { name: 'Semantle' }).locator('dl').first();
  await expect(figures.getByRole('definition')).toHaveText(['2', '2', '2', '2']);
});

test('after giving up, guesses are scored and not counted', async ({ page, server }) => {
  const { target, nearest } = await learnDailyWord(server, 'semantle');
  await page.goto('/semantle/daily');
  await guess(page, nearest[50]);
  await giveUp(page);
  await expect(heading(page, `The word was ${target}`)).toBeVisible();
  const input = page.getByRole('region', { name: 'Keep guessing' }).getByRole('textbox');
  for (const word of [nearest[9], target]) {
    await input.fill(word);
    await input.press('Enter');
    await expect(itemsOf(page, 'Uncounted guesses').first()).toContainText(word);
  }
  await expect(itemsOf(page, 'Uncounted guesses').last()).toContainText('#10');
  expect(await api(page, '/api/semantle/daily')).toMatchObject({
    guessCount: 1,
    status: 'gave_up',
  });
  await page.reload();
  await expect(heading(page, `The word was ${target}`)).toBeVisible();
  await expect(itemsOf(page, 'Uncounted guesses')).toHaveCount(0);
});

test('a guess in a round that ended elsewhere leads to its ending', async ({ page }) => {
  await page.goto('/semantle/daily');
  await expect(field(page)).toBeVisible();
  const { target } = await api(page, '/api/semantle/daily/giveup', {});
  await enter(page, 'because');
  await expect(heading(page, `The word was ${target}`)).toBeVisible();
});

test('a winning guess whose reply was lost counts once', async ({ page, server }) => {
  const { target } = await learnDailyWord(server, 'semantle');
  await page.goto('/semantle/daily');
  await loseNextReply(page, '/daily/guess');
  await enter(page, target);
  await button(page, 'Retry').click();
  await expect(heading(page, `Found in 1 guess ${target}`)).toBeVisible();
});

test('an ending whose code did not arrive is a tap away', async ({ page, server }) => {
  const { target } = await learnDailyWord(server, 'semantle');
  await loseNextRequest(page, '/daily/ending.js');
  await page.goto('/semantle/daily');
  await enter(page, target);
  await expect(heading(page, 'Your round is over')).toBeFocused();
  await button(page, 'See results').click();
  await expect(heading(page, `Found in 1 guess ${target}`)).toBeVisible();
});

test('a past day is reached by the archive, and is unranked', async ({ page, server }) => {
  const yesterday = server.today;
  const { target } = await learnDailyWord(server, 'doantu');
  server.nextDay();
  await page.goto('/doantu/daily');
  await button(page, 'Past days').click();
  await link(page, longDate(yesterday)).click();
  await expect(page.locator('.game-header')).toContainText(
    `${longDate(yesterday)} · Past day · unranked`,
  );
  await enter(page, target);
  await expect(page.getByText('Unranked: it was played after')).toBeVisible();
  await expect(link(page, 'Play today’s puzzle')).toBeVisible();
  expect((await api(page, '/api/doantu/daily/stats')).streak).toBe(0);
  await button(page, 'Past days').last().click();
  await expect(page.getByRole('dialog').getByRole('listitem').first()).toContainText('Solved in 1');
});

test('a day whose word is gone says so, and that no streak suffers', async ({ page }) => {
  await page.goto('/semantle/daily');
  await expect(field(page)).toBeVisible();
  await page.route('**/daily/guess', (route) =>
    route.fulfill({ status: 409, json: { error: 'word_gone' } }),
  );
  await page.route(/\/api\/semantle\/daily(\?|$)/, async (route) => {
    const round = await (await route.fetch()).json();
    await route.fulfill({ json: { ...round, wordIsGone: true } });
  });
  await enter(page, 'because');
  await expect(heading(page, 'This day cannot be played')).toBeVisible();
  await expect(page.getByRole('main')).toContainText('No streak suffers.');
  await expect(field(page)).toHaveCount(0);
});

test('a share text that has its link gets no second one', async ({ page, server }) => {
  const address = `https://words.example/semantle/daily?date=${server.today}`;
  await page.route('**/daily/giveup', async (route) => {
    const ending = await (await route.fetch()).json();
    await route.fulfill({ json: { ...ending, shareText: `${ending.shareText}\n${address}` } });
  });
  await page.goto('/semantle/daily');
  await giveUp(page);
  expect((await copiedBy(button(page, 'Share'))).match(/http.*/g)).toEqual([address]);
});

test('a small phone shows a guess’s answer without scrolling', async ({ page, server }) => {
  const { nearest } = await learnDailyWord(server, 'doantu');
  await page.setViewportSize(SMALL_PHONE);
  await page.goto('/doantu/daily');
  await guess(page, nearest[30], nearest[300]);
  await expectInSight(field(page));
  await expectInSight(latest(page));
  await expectInSight(guesses(page).first());
});

test.describe('at midnight', () => {
  test.use({ timezoneId: 'UTC' });
  test.beforeEach(({ page }) => page.clock.install());

  test('an untouched round gives way to the new day’s', async ({ page, server }) => {
    await page.goto('/semantle/daily');
    await field(page).fill('hou');
    await waitUntil(page, server, '08:00', 1);
    await expect(toast(page)).toContainText('A new day has begun');
    await expect(page.locator('.game-header')).toContainText(longDate(server.today));
    await expect(field(page)).toHaveValue('hou');
  });

  test('a round in play stays, and counts until its day closes', async ({ page, server }) => {
    const date = server.today;
    const { nearest } = await learnDailyWord(server, 'semantle');
    await page.goto('/semantle/daily');
    await guess(page, nearest[20]);
    await waitUntil(page, server, '00:05', 1);
    await expect(page.locator('.banner')).toContainText(/still counts until .* 12:15\sAM/);
    await expect(page).toHaveURL(`/semantle/daily?date=${date}`);
    await link(page, 'Wordhall').click();
    await link(page, 'Finish yesterday’s game').click();
    await guess(page, nearest[2]);
    await expect(latest(page)).toContainText('#3');
    await waitUntil(page, server, '00:20');
    await expect(page.locator('.banner')).toContainText('This day has closed');
    await expect(page.locator('.game-header')).toContainText('unranked');
  });
});
