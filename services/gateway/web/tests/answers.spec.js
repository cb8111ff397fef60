// The answer to a tap appears where the tap was, in words, also on a small phone.

import {
  SMALL_PHONE,
  expectInSight,
  holdNextRequest,
  loseNextRequest,
  setHidden,
} from './support/conditions.js';
import { resign, takeTurn } from './support/duels.js';
import { expect, test } from './support/fixtures.js';
import {
  boardRows,
  button,
  enter,
  field,
  heading,
  solveDefine,
  submitWords,
} from './support/play.js';

test.use({ viewport: SMALL_PHONE });

const noConnection = (page) => page.getByText('No connection');

test('a failed join is answered beside its button', async ({ page, server }) => {
  const { code } = await (await server.newPlayer())('/api/leagues', { name: 'Club' });
  await page.goto(`/leaderboards?join=${code}`);
  await loseNextRequest(page, '/api/leagues/join');
  await button(page, 'Accept').click();
  await expectInSight(noConnection(page));
});

test('a long board shows a failed replay and a lost connection, wherever it is scrolled', async ({
  page,
  server,
}) => {
  for (let index = 0; index < 20; index++) {
    await submitWords(server, await server.newPlayer(), `P${index}`, ['cat']);
  }
  const date = server.today;
  server.nextDay();
  await page.goto(`/leaderboards?date=${date}`);
  await loseNextRequest(page, '/recap?*');
  await boardRows(page).nth(15).getByRole('button').click();
  await expectInSight(noConnection(page));
  await button(page, 'Retry').click();
  await expect(button(page, 'Next word')).toBeVisible();
  await button(page, 'Close').click();

  await page.route('**/stream?*', (route) => route.abort());
  await setHidden(page, false);
  for (const index of [0, 12]) {
    await boardRows(page)
      .nth(index)
      .evaluate((row) => row.scrollIntoView({ block: 'center' }));
    await expectInSight(noConnection(page));
  }
});

test('a duel’s field is in sight, and so is its result after Resign', async ({ page }) => {
  await page.goto('/duel?ai=easy');
  await expectInSight(field(page));
  await takeTurn(page);
  await takeTurn(page);
  await resign(page);
  await expectInSight(heading(page, 'You lost'));
});

test('a word on its way is shown in sight', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await holdNextRequest(page, '/progress');
  await page.goto('/challenge');
  await enter(page, 'cat');
  // While it is still folded it has no height, and would count as in sight.
  await expect(page.getByText('Sending: cat')).toBeVisible();
  await expectInSight(page.getByText('Sending: cat'));
});

test('the rules open at their start, with their button in sight', async ({ page }) => {
  await page.goto('/challenge?language=vi');
  await button(page, 'How to play').click();
  await expectInSight(heading(page, 'How to play'));
  await expectInSight(button(page, 'Let’s play'));
});

test('the last guess is announced above the fold, also after a reload', async ({
  page,
  server,
}) => {
  const { wrong } = await solveDefine(server);
  await page.goto('/define');
  for (const word of wrong.slice(0, 5)) await enter(page, word);
  await expectInSight(page.getByText('1 guess left'));
  await page.reload();
  await expectInSight(page.getByText('1 guess left'));
  await expectInSight(field(page));
});

test('a refusal that the client has no words for is not shown raw', async ({ page }) => {
  await page.goto('/define');
  const json = { error: 'later_reason', message: 'clue_index out of range' };
  await page.route('**/guess', (route) => route.fulfill({ status: 400, json }));
  await enter(page, 'cat');
  await expect(page.locator('.notice .bad')).toHaveText(/^The server did not accept that/);
});
