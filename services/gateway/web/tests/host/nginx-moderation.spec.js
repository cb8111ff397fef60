// Fair play and webhooks, as a player and an owner see them behind nginx.

import { acceptInvitation, items, openSection, region, startReceiver } from '../support/admin.js';
import {
  api,
  boardRows,
  button,
  enter,
  playedWords,
  safeWord,
  stopChallenge,
  submitInitials,
  submitWords,
} from '../support/play.js';
import { SSO_SECRET, hostToken } from '../support/site.js';
import { expect, test } from './support/proxied.js';

const note = (page) => page.locator('.withheld');

/** Plays on after a reload with empty storage, so the first word comes back from the server. */
async function playWords(page, server, count) {
  const wordHistory = [];
  const game = { challengeId: `${server.today}-en`, language: 'en', wordHistory };
  await page.goto('/games/challenge');
  while (wordHistory.length < count) {
    const { board } = await api(page, '/games/api/challenge/replay', game);
    wordHistory.push(safeWord(board, wordHistory));
    await enter(page, wordHistory.at(-1));
    await expect(playedWords(page)).toHaveCount(wordHistory.length);
    if (wordHistory.length === 1) {
      await page.evaluate(() => localStorage.clear());
      await page.reload();
      await expect(playedWords(page)).toHaveCount(1);
    }
  }
  await stopChallenge(page);
  return wordHistory;
}

async function openAsOwner(page, instance, section) {
  const invitation = await instance.run('admin', 'invite', '--role', 'owner');
  await acceptInvitation(page, invitation, 'The owner');
  await openSection(page, section);
}

test.describe('with flagged results held', () => {
  test.use({ settings: { WORDHALL_FLAGGED: 'hold' } });

  test('a copied game waits in the queue until it is passed', async ({ page, instance }) => {
    const { server } = instance;
    const wordHistory = await playWords(page, server, 6);
    await submitWords(server, await server.newPlayer(), 'ONE', wordHistory);
    server.setTime('12:10');
    await submitInitials(page, 'TWO');
    await expect(note(page)).toContainText('Your result is being checked');
    await expect(boardRows(page)).toHaveText([/ONE/]);

    await openAsOwner(page, instance, 'Flags');
    await expect(items(page, 'Flagged results')).toContainText('It repeats an earlier entry');
    await page.getByRole('button', { name: /^Pass:/ }).click();
    await expect(page.getByText('No result is waiting for a look.')).toBeVisible();
    await page.goto('/games/challenge');
    await expect(boardRows(page)).toHaveText([/ONE/, /TWO/]);
  });
});

test.describe('with only members ranked', () => {
  test.use({ settings: { WORDHALL_RANKED: 'members', WORDHALL_SSO_SECRET: SSO_SECRET } });

  test('a guest is ranked on signing in', async ({ page, instance }) => {
    await playWords(page, instance.server, 1);
    await submitInitials(page, 'AB');
    await expect(note(page)).toContainText('Guests play unranked here');
    await page.goto(`/games/challenge#sso=${await hostToken(instance.server, { sub: 'reader' })}`);
    await button(page.getByRole('dialog'), 'Sign in').click();
    await expect(page.getByText('AB is ranked #1.')).toBeVisible();
  });
});

test.describe('with private addresses allowed', () => {
  test.use({ settings: { WORDHALL_WEBHOOK_PRIVATE: 'on' } });
  let receiver;
  test.beforeEach(async () => (receiver = await startReceiver()));
  test.afterEach(() => receiver.stop());

  test('the console lists a webhook’s failure', async ({ page, instance }) => {
    receiver.status = 503;
    await instance.admin('POST /api/admin/webhooks', {
      url: receiver.url,
      events: ['result.recorded'],
    });
    await instance.scoreInQuiz('First');
    await openAsOwner(page, instance, 'Webhooks');
    await expect(async () => {
      await button(page, 'Refresh').click();
      const failure = region(page, receiver.url).getByRole('row').nth(1);
      await expect(failure).toContainText(/A result is recorded.*503/, { timeout: 500 });
    }).toPass({ timeout: 20_000 });
  });
});
