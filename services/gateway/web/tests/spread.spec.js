// How everybody did, at the end of Define and of the Challenge.

import { returnTo } from './support/conditions.js';
import { expect, test } from './support/fixtures.js';
import {
  button,
  enter,
  field,
  playChallenge,
  skipBonus,
  solveDefine,
  stopChallenge,
  submitInitials,
  submitWords,
} from './support/play.js';
import { giveUp, itemsOf } from './support/rounds.js';

const spread = (page) => page.getByRole('region', { name: 'How everybody did' });

test('Define shows it once the player has finished', async ({ page, server }) => {
  const { answer, wrong } = await solveDefine(server);
  await page.goto('/define');
  await enter(page, wrong[0]);
  await expect(page.getByText('5 guesses left')).toBeVisible();
  await expect(spread(page)).toHaveCount(0);
  await enter(page, answer);
  await skipBonus(page);
  await expect(spread(page)).toContainText('3 players finished. You are #2.');
  await expect(itemsOf(page, 'Players by guesses')).toHaveText([
    /^1: .*1 player$/,
    /^2: you.*1 player$/,
    ...Array(4).fill(/0 players$/),
    /^Unsolved: (?!you).*1 player$/,
  ]);
});

test('the Challenge shows it by score, and follows later entries', async ({ page, server }) => {
  await submitWords(server, await server.newPlayer(), 'AN', ['world', 'quiz']);
  await page.goto('/challenge');
  await expect(field(page)).toBeVisible();
  await playChallenge(page, server, 2);
  await expect(spread(page)).toHaveCount(0);
  await stopChallenge(page);
  await button(page, 'Skip').click();
  await expect(spread(page)).toContainText('1 player finished.');
  await button(page, 'Submit your score').click();
  await submitInitials(page, 'ME');
  await expect(spread(page)).toContainText(/2 players finished\. You are #[12]\./);
  await expect(itemsOf(page, 'Players by score').filter({ hasText: 'you' })).toHaveCount(1);
  await submitWords(server, await server.newPlayer(), 'KIM', ['cat']);
  await returnTo(page);
  await expect(spread(page)).toContainText('3 players finished.');
});

test('a player who lost is marked among the unsolved', async ({ page }) => {
  await page.goto('/semantle/daily');
  await giveUp(page);
  await expect(itemsOf(page, 'Players by guesses').last()).toHaveText(/^Unsolved: you/);
});
