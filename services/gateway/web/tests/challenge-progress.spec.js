import { holdNextRequest, loseNextReply, returnTo, toast } from './support/conditions.js';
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

test('a game that was ended here but went on elsewhere is submitted whole', async ({
  page,
  otherPage,
}) => {
  await stopChallenge(page);
  await continueOn(otherPage, page);
  await enter(otherPage, 'sea');
  await expect(playedWords(otherPage)).toHaveCount(2);
  await submitInitials(page, 'AB');
  await expect(toast(page)).toContainText('This game had gone on elsewhere');
  await stopChallenge(page);
  await submitInitials(page, 'AB');
  await expect(boardRows(page)).toHaveCount(1);
  expect((await api(page, '/api/challenge/today')).entry.wordHistory).toEqual(['cat', 'sea']);
});

test('a word whose reply was lost counts once, and cannot be exchanged', async ({ page }) => {
  await loseNextReply(page, '/api/challenge/progress');
  await enter(page, 'sea');
  await button(page, 'Retry').click();
  await expect(playedWords(page)).toHaveCount(2);
  await loseNextReply(page, '/api/challenge/progress');
  await enter(page, 'tea');
  await expect(button(page, 'Retry')).toBeVisible();
  await enter(page, 'bee');
  await expect(playedWords(page)).toHaveCount(3);
  expect(await recorded(page)).toEqual(['cat', 'sea', 'tea']);
});

test('a save that the server never saw is recorded with its next word', async ({
  otherPage,
  server,
}) => {
  await otherPage.goto('/');
  await otherPage.evaluate(
    (key) => localStorage.setItem(key, '{"words":["sea"]}'),
    `wordhall.challenge.${server.today}-en`,
  );
  await otherPage.goto('/challenge');
  await enter(otherPage, 'tea');
  await expect(playedWords(otherPage)).toHaveCount(2);
  expect(await recorded(otherPage)).toEqual(['sea', 'tea']);
});

test('a recap that fails to download is offered again', async ({ otherPage, server }) => {
  const fail = await holdNextRequest(otherPage, '/challenge/recap.js', 'abort');
  await otherPage.goto('/challenge');
  await playChallenge(otherPage, server, 1);
  await stopChallenge(otherPage);
  fail();
  await button(otherPage, 'See results').click();
  await expect(otherPage.getByRole('textbox', { name: 'Initials' })).toBeVisible();
});
