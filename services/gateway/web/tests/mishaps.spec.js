// Lost replies, crossed messages, bans and strikes.

import { invite, meet, resign, takeTurn } from './support/duels.js';
import { expect, test } from './support/fixtures.js';
import {
  api,
  boardRows,
  button,
  enter,
  field,
  heading,
  link,
  submitWords,
} from './support/play.js';
import { guess, guesses, learnDailyWord, signUp, takeHint } from './support/rounds.js';

for (const [thing, address, path, action, name] of [
  ['league', '/leaderboards', '/api/leagues', 'Create', 'leagueId'],
  ['duel', '/duel', '/api/duels', 'Invite a friend', 'duelId'],
  ['room', '/semantle/room', '/api/semantle/rooms', 'Make a room', 'code'],
  ['puzzle', '/letters?make=1', '/api/letters/puzzles', 'Make the puzzle', 'code'],
]) {
  test(`a ${thing} whose reply was lost is made once`, async ({ page }) => {
    await page.goto(address);
    if (thing === 'league') await page.getByRole('textbox', { name: 'New league' }).fill('Club');
    if (thing === 'puzzle') await page.getByLabel('The secret word').fill('elephant');
    const made = [];
    await page.route(`**${path}`, async (route) => {
      if (route.request().method() !== 'POST') return route.continue();
      const response = await route.fetch();
      made.push((await response.json())[name]);
      return made.length === 1 ? route.abort() : route.fulfill({ response });
    });
    await button(page, action).click();
    await button(page, 'Retry').click();
    await expect.poll(() => made).toEqual([expect.any(String), made[0]]);
  });
}

test('withdrawing an invitation that was just accepted shows the duel', async ({
  page,
  server,
}) => {
  await page.route('**/stream', () => {});
  const inviteCode = new URL(await invite(page)).searchParams.get('join');
  await (
    await server.newPlayer('Minh')
  )('/api/duels/join', { inviteCode });
  await button(page, 'Withdraw').click();
  await expect(page.locator('.turn')).toContainText('Your turn');
});

test('the clock waits for the second player’s first turn too', async ({
  page,
  otherPage,
  server,
}) => {
  await meet(page, otherPage);
  await takeTurn(page);
  server.setTime('14:00');
  await otherPage.reload();
  await expect(otherPage.locator('.turn')).toContainText(/Your turn.*The clock waits/);
  await expect(otherPage.getByRole('img', { name: '3 lives' })).toHaveCount(2);
});

test('a duel that waits stays first after twenty others', async ({ page, server }) => {
  const inviteCode = new URL(await invite(page)).searchParams.get('join');
  await (
    await server.newPlayer('Minh')
  )('/api/duels/join', { inviteCode });
  server.setTime('13:00');
  for (let count = 0; count < 21; count++) {
    const { duelId } = await api(page, '/api/duels', { level: 'easy' });
    await api(page, `/api/duels/${duelId}/resign`, {});
  }
  await page.goto('/duel');
  await expect(page.locator('.rows li').first()).toContainText(/Minh.*Your turn/);
});

test('a rematch that was declined says so', async ({ page, otherPage }) => {
  await meet(page, otherPage);
  await resign(page);
  await button(page, 'Rematch').click();
  await button(otherPage, 'Decline').click();
  await expect(heading(page, 'Declined')).toBeVisible();
});

test('a banned guest is told, gets no new player, and is back when the ban is lifted', async ({
  page,
  server,
}) => {
  const { playerId } = await signUp(page, 'An');
  await server.run('players', 'ban', playerId);
  for (const address of ['/', '/define', '/profile']) {
    await page.goto(address);
    await expect(page.getByText('A moderator has banned you.')).toBeVisible();
  }
  await server.run('players', 'unban', playerId);
  await page.goto('/define');
  await expect(field(page)).toBeVisible();
  expect((await api(page, '/api/info')).player.id).toBe(playerId);
});

test('a player whose result was struck is told', async ({ page, server }) => {
  const { playerId } = await signUp(page, 'An');
  await submitWords(server, (path, body) => api(page, path, body), 'AN', ['cat']);
  const moderator = await server.newOperator('moderation');
  await moderator('POST', `/players/${playerId}/results/strike`, {
    contestId: 'challenge.en',
    key: server.today,
  });
  await page.goto('/challenge');
  await expect(page.getByText('A moderator took this result off')).toBeVisible();
});

test('a league’s link leads to a board on which its members are', async ({ page, server }) => {
  const { target } = await learnDailyWord(server, 'doantu');
  const founder = await server.newPlayer('Lan');
  await founder('/api/doantu/daily/guess', { word: target });
  const { code } = await founder('/api/leagues', { name: 'Club' });
  await expect
    .poll(async () => (await founder(`/api/leagues/invitations/${code}`)).leaderboardId)
    .toBeTruthy();
  await page.goto(`/leaderboards?join=${code}`);
  await button(page, 'Accept').click();
  await expect(boardRows(page)).toHaveText([/Lan/]);
});

test('the home page does not count a hint as a guess', async ({ page }) => {
  await page.goto('/semantle');
  await guess(page, 'because');
  await takeHint(page);
  await page.goto('/');
  await expect(page.getByRole('link', { name: /^Semantle/ })).toContainText('1 guess so far');
});

test('a daily round lists its colder guesses too', async ({ page, server }) => {
  const { nearest } = await learnDailyWord(server, 'semantle');
  await signUp(page, 'An');
  for (const word of nearest.slice(100, 205)) {
    await api(page, '/api/semantle/daily/guess', { word });
  }
  const { guessCount } = await api(page, '/api/semantle/daily');
  expect(guessCount).toBeGreaterThan(101);
  await page.goto('/semantle/daily');
  await button(page, `Show ${guessCount - 15} more`).click();
  await expect(guesses(page)).toHaveCount(guessCount);
});

test('a room’s ending closes a question, fits a long name, and leads all to one next round', async ({
  page,
  otherPage,
  server,
}) => {
  const { code } = await (
    await server.newPlayer('W'.repeat(32))
  )('/api/semantle/rooms', { word: 'doctor' });
  const width = () => page.evaluate(() => document.documentElement.scrollWidth);
  await signUp(otherPage, 'M'.repeat(32));
  for (const player of [page, otherPage]) await player.goto(`/semantle/room?code=${code}`);
  await button(page, 'Hint').click();
  expect(await width()).toBe(375);
  await enter(otherPage, 'doctor');
  await expect(page.getByText('Found by')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await width()).toBe(375);
  await button(otherPage, 'Start the next round').click();
  await expect(field(otherPage)).toBeVisible();
  await link(page, 'Join the next round').click();
  await expect(field(page)).toBeVisible();
  expect(page.url()).toBe(otherPage.url());
});
