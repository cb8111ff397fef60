// What pages say when a day ends, and when it closes a quarter of an hour later.

import { copiedBy, holdNextRequest, toast, waitUntil } from './support/conditions.js';
import { expect, test } from './support/fixtures.js';
import {
  api,
  boardRows,
  button,
  enter,
  field,
  heading,
  link,
  playChallenge,
  playedWords,
  skipBonus,
  solveDefine,
  stopChallenge,
  submitInitials,
  submitWords,
} from './support/play.js';

const DEADLINE = /[A-Z][a-z]+ \d+ at 12:15\sAM/;
const longDate = (date) =>
  new Date(date).toLocaleDateString('en', { dateStyle: 'long', timeZone: 'UTC' });

test.use({ timezoneId: 'UTC' });
test.beforeEach(({ page }) => page.clock.install());

test('a leaderboard left open turns to the new day, and a closed one is not live', async ({
  page,
  server,
}) => {
  await submitWords(server, await server.newPlayer(), 'OLD', ['cat']);
  await page.goto('/leaderboards');
  await expect(boardRows(page)).toHaveText([/OLD/]);
  await waitUntil(page, server, '08:00', 1);
  await expect(page.getByText('Nobody is on this board yet.')).toBeVisible();
  await expect(page.locator('.stepper')).toHaveText('Today');
  await button(page, 'Earlier').click();
  await expect(boardRows(page)).toHaveText([/OLD/]);
  await expect(page.getByText('Live', { exact: true })).toBeHidden();
});

for (const path of ['/challenge', '/define']) {
  test(`${path} left open and untouched turns to the new day`, async ({ page, server }) => {
    await page.goto(path);
    await field(page).fill('hou');
    await waitUntil(page, server, '08:00', 1);
    await expect(toast(page)).toContainText('A new day has begun');
    await expect(page.locator('.game-header')).toContainText(longDate(server.today));
    await expect(field(page)).toHaveValue('hou');
  });
}

test('a Challenge in play tells of the new day, and then that its own has closed', async ({
  page,
  server,
}) => {
  await page.goto('/challenge');
  await playChallenge(page, server, 1);
  await waitUntil(page, server, '00:05', 1);
  await expect(page.locator('.banner')).toContainText(DEADLINE);
  await waitUntil(page, server, '00:20');
  await expect(page.locator('.banner')).toContainText('This day has closed');
  await expect(page.locator('.game-header')).toContainText('unranked');
  await page.reload();
  await expect(playedWords(page)).toHaveCount(1);
});

test('a word typed as the device wakes on a closed day is held back', async ({ page, server }) => {
  await page.goto('/challenge');
  await playChallenge(page, server, 1);
  await field(page).fill('sea');
  const before = server.now;
  server.nextDay('08:00');
  // No timer has run since the device fell asleep.
  const pageTime = await page.evaluate(() => Date.now());
  await page.clock.pauseAt(pageTime + 60_000);
  await page.clock.setSystemTime(pageTime + server.now - before);
  await field(page).press('Enter');
  await expect(page.locator('.banner')).toContainText('This day has closed');
  await expect(field(page)).toHaveValue('sea');
  await expect(playedWords(page)).toHaveCount(1);
});

test('a lost Define shows no streak at once', async ({ page, server }) => {
  await api(page, '/api/players', {});
  for (let day = 0; day < 2; day++) {
    const { answer } = await solveDefine(server);
    const { wordId } = await api(page, '/api/define/today');
    await api(page, '/api/define/guess', { wordId, guess: answer });
    server.nextDay();
  }
  const { wordId } = await api(page, '/api/define/today');
  const tile = page.getByRole('link', { name: /^Define/ });
  const streak = async () => (await api(page, '/api/players/me/stats')).record.defineStreak.current;
  await expect.poll(streak).toBe(2);
  await page.goto('/');
  await expect(tile).toContainText('2-day streak');
  for (let clue = 0; clue < 6; clue++) await api(page, '/api/define/pass', { wordId });
  await expect.poll(streak).toBe(0);
  await page.reload();
  await expect(tile.locator('.state')).toHaveText('Not solved');
});

test('an unsent score names its deadline, and is no longer offered once that has passed', async ({
  page,
  server,
}) => {
  await page.goto('/challenge');
  await playChallenge(page, server, 2);
  const id = `${server.today}-en`;
  await stopChallenge(page);
  await expect(page.getByText(DEADLINE)).toBeVisible();
  await page.goto('/');
  await expect(page.locator('.banner')).toContainText(DEADLINE);

  server.nextDay('00:20');
  await page.goto(`/challenge?id=${id}`);
  await expect(page.getByText('This day has closed, so the score is unranked.')).toBeVisible();
  expect(await copiedBy(button(page, 'Share'))).toContain('unranked');
  await link(page, 'Wordhall').click();
  await expect(heading(page, 'Today’s word games')).toBeVisible();
  await expect(page.locator('.banner')).toHaveCount(0);
});

test('an unfinished Define is offered after midnight, while it counts', async ({
  page,
  server,
}) => {
  const { answer, wrong } = await solveDefine(server);
  server.setTime('23:58');
  await page.goto('/define');
  await enter(page, wrong[0]);
  await expect(page.getByText('5 guesses left')).toBeVisible();
  server.nextDay('00:03');
  await page.reload();
  await expect(page.locator('.banner')).toContainText(DEADLINE);
  await page.goto('/');
  await link(page, 'Finish yesterday’s game').click();
  await enter(page, answer);
  await skipBonus(page);
  await expect(boardRows(page).filter({ hasText: 'you' })).toHaveCount(1);
  await expect(page.getByText(/unranked/i)).toHaveCount(0);
});

test('a Define won after its day has closed is unranked, also when shared', async ({
  page,
  server,
}) => {
  const { answer, wrong } = await solveDefine(server);
  await page.goto('/define');
  await enter(page, wrong[0]);
  await expect(page.getByText('5 guesses left')).toBeVisible();
  // Only the reply can tell the page, whose own clock has not moved.
  server.nextDay('00:20');
  await enter(page, answer);
  await expect(page.locator('.game-header')).toContainText('unranked');
  await expect(page.getByText('new bonus points are unranked')).toBeVisible();
  await skipBonus(page);
  await expect(page.getByText('Unranked: it was played after')).toBeVisible();
  expect(await copiedBy(button(page, 'Share'))).toContain('unranked');
});

test('bonus points from a later day are unranked, also when shared', async ({ page, server }) => {
  const { answer, neighbours } = await solveDefine(server);
  const date = server.today;
  await page.goto('/define');
  await enter(page, answer);
  await button(page, 'Start Bonus Round').click();
  await enter(page, neighbours[0]);
  await expect(page.locator('.total')).toHaveText('Total: 100 points');
  server.nextDay();
  await page.goto(`/define?date=${date}`);
  await expect(page.getByText('new bonus points are unranked')).toBeVisible();
  await enter(page, neighbours[1]);
  await expect(page.locator('.total')).toHaveText('Total: 200 points · 100 unranked');
  await skipBonus(page, 'Skip the rest');
  expect(await copiedBy(button(page, 'Share'))).toContain('unranked');
});

test('one’s own recap has the best words once the day has closed', async ({ page, server }) => {
  await page.goto('/challenge');
  await playChallenge(page, server, 1);
  await stopChallenge(page);
  await submitInitials(page, 'ME');
  await expect(page.getByText('Live', { exact: true })).toBeVisible();
  const letPageCatchUp = await holdNextRequest(page, '/api/info');
  await waitUntil(page, server, '00:20', 1);
  await button(page, 'Watch the replay').click();
  await button(page, 'Next word').click();
  await expect(page.getByRole('dialog')).toContainText('Best possible');
  letPageCatchUp();
  await expect(page.getByText('Live', { exact: true })).toBeHidden();
});
