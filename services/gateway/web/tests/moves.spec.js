// Moves keep their order, and what was typed is never lost or replaced.

import { holdNextRequest, loseNextReply } from './support/conditions.js';
import { expect, test } from './support/fixtures.js';
import {
  api,
  button,
  enter,
  field,
  heading,
  openRound,
  playedWords,
  solveDefine,
} from './support/play.js';

const defineGuesses = async (page) =>
  (await api(page, '/api/define/today')).guesses.map(({ word }) => word);

async function type(page, text) {
  await field(page).focus();
  await page.keyboard.type(text);
}

test('three words typed before the first reply are three guesses, in order', async ({
  page,
  server,
}) => {
  const words = (await solveDefine(server)).wrong.slice(0, 3);
  await page.goto('/define');
  const release = await holdNextRequest(page, '/guess');
  await type(page, `${words.join('\n')}\n`);
  await expect(page.getByText(`Sending: ${words.join(', ')}`)).toBeVisible();
  await expect(field(page)).toHaveValue('');
  release();
  await expect(page.getByText('3 guesses left')).toBeVisible();
  expect(await defineGuesses(page)).toEqual(words);
});

test('a refused word among queued ones is named, and the others are played', async ({
  page,
  server,
}) => {
  await openRound(page, server, 'semantle', 'doctor');
  const release = await holdNextRequest(page, '/guess');
  await type(page, 'dog\nqqqzz\nhouse\nriv');
  release();
  await expect(page.getByText('2 guesses')).toBeVisible();
  await expect(page.getByText('“qqqzz”: The game does not know that word.')).toBeVisible();
  await expect(field(page)).toHaveValue('riv');
});

test('queued words wait through a lost connection, and Retry sends them in order', async ({
  page,
}) => {
  await page.goto('/challenge');
  await expect(field(page)).toBeVisible();
  const release = await holdNextRequest(page, '/progress', 'abort');
  await type(page, 'cat\nsea\nte');
  release();
  await expect(page.getByText('Not sent yet: cat, sea')).toBeVisible();
  await button(page, 'Retry').click();
  await expect(playedWords(page)).toHaveText([/^cat/, /^sea/]);
  await expect(field(page)).toHaveValue('te');
});

test('Retry sends the word in the field, not the one that it replaced', async ({
  page,
  context,
  server,
}) => {
  const [first, second] = (await solveDefine(server)).wrong;
  await page.goto('/define');
  await expect(field(page)).toBeVisible();
  await context.setOffline(true);
  await enter(page, first);
  await expect(field(page)).toHaveValue(first);
  await field(page).fill(second);
  await context.setOffline(false);
  await button(page, 'Retry').click();
  await expect(page.getByText('5 guesses left')).toBeVisible();
  expect(await defineGuesses(page)).toEqual([second]);
});

test('a new bonus word after a lost reply stays in the field', async ({ page, server }) => {
  const { answer, neighbours, far } = await solveDefine(server);
  await page.goto('/define');
  await enter(page, answer);
  await button(page, 'Start Bonus Round').click();
  await loseNextReply(page, '/api/bonus/check-guess');
  await enter(page, neighbours[0]);
  await expect(button(page, 'Retry')).toBeVisible();
  await enter(page, far);
  await expect(page.getByText('That attempt was already used')).toBeVisible();
  await expect(heading(page, 'Attempt 2 of 5')).toBeVisible();
  await expect(field(page)).toHaveValue(far);
  await field(page).press('Enter');
  await expect(page.locator('.bonus-results li')).toHaveText([/Gold/, /Miss/]);
});

test('a double tap passes once, and a queued pass never gives up', async ({ page, server }) => {
  const { wrong } = await solveDefine(server);
  await page.goto('/define');
  const releasePass = await holdNextRequest(page, '/pass');
  await button(page, 'Pass for the next clue').click();
  await button(page, 'Pass for the next clue').click();
  releasePass();
  for (const word of wrong.slice(0, 3)) await enter(page, word);
  await expect(page.getByText('2 guesses left')).toBeVisible();

  const releaseGuess = await holdNextRequest(page, '/guess');
  await enter(page, wrong[3]);
  await button(page, 'Pass for the next clue').click();
  releaseGuess();
  await expect(page.getByText('that was not played')).toBeVisible();
  expect((await api(page, '/api/define/today')).status).toBe('playing');
});

test('a word that was being typed survives a change of language', async ({ page }) => {
  await page.goto('/define');
  await field(page).fill('hou');
  await button(page, 'VI: Tiếng Việt').click();
  await expect(page.getByRole('textbox', { name: 'Từ bạn đoán' })).toHaveValue('hou');
});
