import {
  holdNextRequest,
  loseNextReply,
  returnTo,
  toast,
  retryAndCatchUp,
} from './support/conditions.js';
import { expect, test } from './support/fixtures.js';
import {
  api,
  boardRows,
  button,
  enter,
  playChallenge,
  playedWords,
  stopChallenge,
  submitInitials,
} from './support/play.js';

const recorded = async (page) => (await api(page, '/api/challenge/today')).progress;

/** Makes the other browser the same player, and opens the game there. */
async function continueOn(otherPage, page, address = '/challenge') {
  await otherPage.context().addCookies(await page.context().cookies());
  await otherPage.goto(address);
}

test.beforeEach(async ({ page }) => {
  await page.goto('/challenge');
  await enter(page, 'cat');
  await expect(playedWords(page)).toHaveCount(1);
});

test('clearing the browser’s storage gives no second try', async ({ page }) => {
  expect(await recorded(page)).toEqual(['cat']);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(playedWords(page)).toHaveText([/^cat/]);
});

test('a game goes on from another device’s home page, and comes back', async ({
  page,
  otherPage,
}) => {
  await continueOn(otherPage, page, '/');
  await otherPage.getByRole('link', { name: /1 word · \d+ points? Continue/ }).click();
  await enter(otherPage, 'sea');
  await expect(playedWords(otherPage)).toHaveCount(2);
  await returnTo(page);
  await expect(playedWords(page)).toHaveCount(2);
});

test('a word for a game that has gone on elsewhere is refused, and the page catches up', async ({
  page,
  otherPage,
}) => {
  await continueOn(otherPage, page);
  await enter(otherPage, 'sea');
  await expect(playedWords(otherPage)).toHaveCount(2);
  await enter(page, 'tea');
  await expect(toast(page)).toContainText('“tea”: This game had gone on elsewhere');
  await expect(playedWords(page)).toHaveCount(2);
  await enter(page, 'tea');
  await expect(playedWords(page)).toHaveCount(3);
  expect(await recorded(page)).toEqual(['cat', 'sea', 'tea']);
});

test('a game that was ended early is over on another device, which reminds of it', async ({
  page,
  otherPage,
}) => {
  await stopChallenge(page);
  await expect(button(page, 'Skip')).toBeVisible();
  await continueOn(otherPage, page, '/');
  await expect(otherPage.getByRole('link', { name: /^Daily Challenge/ })).toContainText(
    'Submit your score',
  );
  await otherPage.locator('.banner').getByRole('link').click();
  await submitInitials(otherPage, 'AB');
  await expect(boardRows(otherPage)).toHaveCount(1);
  await returnTo(page);
  await expect(boardRows(page)).toHaveText([/AB you/]);
});

test('a game in another language shows on another device’s home page', async ({
  page,
  otherPage,
}) => {
  await continueOn(otherPage, page, '/');
  await button(otherPage, 'VI: Tiếng Việt').click();
  await otherPage.getByRole('link', { name: /1 từ · \d+ điểm Chơi tiếp/ }).click();
  await expect(otherPage.locator('.plays li')).toHaveText([/^cat/]);
});

test('an unsent game is not offered to the browser’s next player', async ({ page }) => {
  await stopChallenge(page);
  await expect(button(page, 'Skip')).toBeVisible();
  await page.request.delete('/api/players/me');
  await api(page, '/api/players', {});
  await page.goto('/');
  await expect(page.getByRole('link', { name: /^Daily Challenge/ })).toContainText(
    'Not played yet',
  );
  await expect(page.locator('.banner')).toHaveCount(0);
  await page.goto('/challenge');
  await expect(page.getByText('1/12')).toBeVisible();
});

test('an unsent game stays with its player when another is restored here', async ({
  page,
  otherPage,
  server,
}) => {
  await stopChallenge(page);
  await expect(button(page, 'Skip')).toBeVisible();
  const own = await api(page, '/api/players/me/recovery-code', {});
  const other = await (await server.newPlayer('Other'))('/api/players/me/recovery-code', {});
  await api(page, '/api/players/recover', { code: other.code });
  await page.reload();
  await expect(page.getByText('1/12')).toBeVisible();

  await api(otherPage, '/api/players/recover', { code: own.code });
  await otherPage.goto('/challenge');
  await submitInitials(otherPage, 'AB');
  await expect(boardRows(otherPage)).toHaveText([/AB you/]);
});

test('a word whose reply was lost counts once, and cannot be exchanged', async ({ page }) => {
  await loseNextReply(page, '/api/challenge/progress');
  await enter(page, 'sea');
  await retryAndCatchUp(page, '/api/challenge/*-en');
  await expect(playedWords(page)).toHaveCount(2);
  await loseNextReply(page, '/api/challenge/progress');
  await enter(page, 'tea');
  await expect(button(page, 'Retry')).toBeVisible();
  await enter(page, 'bee');
  await expect(playedWords(page)).toHaveCount(3);
  expect(await recorded(page)).toEqual(['cat', 'sea', 'tea']);
});

test('a recap that fails to download is offered again', async ({ otherPage, server }) => {
  const fail = await holdNextRequest(otherPage, '/challenge/recap.js', 'abort');
  await otherPage.goto('/challenge');
  await playChallenge(otherPage, server, 1);
  await stopChallenge(otherPage);
  await expect(otherPage.locator('main .loading')).toBeAttached();
  fail();
  await button(otherPage, 'See results').click();
  await expect(otherPage.getByRole('textbox', { name: 'Initials' })).toBeVisible();
});
