// A page never acts on a state, or for a player, that is gone.

import { loseNextReply, openTab, returnTo, toast } from './support/conditions.js';
import { duelOf, meet, takeTurn } from './support/duels.js';
import { expect, test } from './support/fixtures.js';
import {
  api,
  boardRows,
  button,
  confirm,
  enter,
  field,
  heading,
  openRound,
  playChallenge,
  playedWords,
  safeWord,
  solveDefine,
  stopChallenge,
  submitInitials,
  submitWords,
} from './support/play.js';

test('a pass from a tab that is five guesses behind spends nothing', async ({ page, server }) => {
  const { wrong } = await solveDefine(server);
  await page.goto('/define');
  await expect(page.getByText('6 guesses left')).toBeVisible();
  const tab = await openTab(page, '/define');
  for (const word of wrong.slice(0, 5)) await enter(tab, word);
  await expect(tab.getByText('1 guess left')).toBeVisible();

  await button(page, 'Pass for the next clue').click();
  await expect(page.getByText('The game had already moved on')).toBeVisible();
  await expect(page.getByText('1 guess left')).toBeVisible();
  expect((await api(page, '/api/define/today')).status).toBe('playing');
});

test('a tab catches up when the player returns, and keeps what was typed', async ({ page }) => {
  await page.goto('/define');
  await field(page).fill('hou');
  const home = await openTab(page, '/');
  const { wordId } = await api(page, '/api/define/today');
  await api(page, '/api/define/pass', { wordId });

  await returnTo(page);
  await expect(page.getByText('5 guesses left')).toBeVisible();
  await expect(field(page)).toHaveValue('hou');
  await returnTo(home);
  await expect(home.getByText('Clue 2 of 6')).toBeVisible();
});

for (const [name, move] of Object.entries({
  guess: (page) => enter(page, 'cat'),
  hint: (page) =>
    button(page, 'Hint')
      .click()
      .then(() => confirm(page, 'Take a hint')),
})) {
  test(`a ${name} for a round that ended in another tab shows its ending`, async ({
    page,
    server,
  }) => {
    await openRound(page, server, 'semantle', 'doctor');
    await expect(field(page)).toBeVisible();
    await api(page, '/api/semantle/guess', { word: 'doctor' });
    await move(page);
    await expect(heading(page, 'Found in 1 guess doctor')).toBeVisible();
    await expect(toast(page)).toContainText('that was not played');
    expect((await api(page, '/api/semantle/latest')).ending.target).toBe('doctor');
  });
}

test('another word after a lost winning reply shows the ending', async ({ page, server }) => {
  await openRound(page, server, 'semantle', 'doctor');
  await loseNextReply(page, '/api/semantle/guess');
  await enter(page, 'doctor');
  await expect(button(page, 'Retry')).toBeVisible();
  await enter(page, 'cat');
  await expect(heading(page, 'Found in 1 guess doctor')).toBeVisible();
  await expect(toast(page)).toContainText('“cat”');
});

test('erasing names the player shown, and spares one who was restored since', async ({
  page,
  server,
}) => {
  const other = await server.newPlayer('Second');
  const { code } = await other('/api/players/me/recovery-code', {});
  await api(page, '/api/players', { name: 'First' });
  await page.goto('/profile');
  await button(page, 'Delete my player').click();
  await expect(page.getByRole('dialog')).toContainText('“First”');
  await api(page, '/api/players/recover', { code });

  await confirm(page, 'Delete my player');
  await expect(toast(page)).toContainText('This browser now plays as Second');
  await expect(page.getByRole('textbox', { name: 'Your name' })).toHaveValue('Second');
  expect((await other('/api/players/me')).name).toBe('Second');
});

test('a guess after signing out in another tab starts afresh and says why', async ({
  page,
  server,
}) => {
  const { wrong } = await solveDefine(server);
  await page.goto('/define');
  await enter(page, wrong[0]);
  await expect(page.getByText('5 guesses left')).toBeVisible();
  const tab = await openTab(page, '/profile');
  await button(tab, 'Sign out').click();
  await confirm(tab, 'Sign out');
  await expect(heading(tab, 'Today’s word games')).toBeVisible();

  await enter(page, wrong[1]);
  await expect(toast(page)).toContainText('You were signed out');
  await expect(page.getByText('6 guesses left')).toBeVisible();
  await expect(field(page)).toHaveValue(wrong[1]);
  await field(page).press('Enter');
  await expect(page.getByText('5 guesses left')).toBeVisible();
});

test('a duel’s word whose turn was missed offline is played on the next turn', async ({
  page,
  otherPage,
  server,
}) => {
  await meet(page, otherPage);
  await takeTurn(page);
  await takeTurn(otherPage);
  await expect(playedWords(page)).toHaveCount(2);
  const { turns } = await duelOf(page);
  const used = turns.map(({ play }) => play.word);
  await page.route('**/words', (route) => route.abort(), { times: 1 });
  await enter(page, 'sea');
  await expect(button(page, 'Retry')).toBeVisible();
  server.setTime('12:02');
  await expect(playedWords(otherPage).first()).toContainText('Out of time');
  await enter(otherPage, safeWord((await duelOf(otherPage)).board, used));
  await expect(playedWords(page)).toHaveCount(4);

  await button(page, 'Play').click();
  await expect(playedWords(page).first()).toContainText('sea');
});

test('the recap’s rank follows its table', async ({ page, server }) => {
  await page.goto('/challenge');
  const { wordHistory } = await playChallenge(page, server, 1);
  await stopChallenge(page);
  await submitInitials(page, 'ME');
  await expect(page.getByText('ME is ranked #1.')).toBeVisible();

  const { board } = await api(page, '/api/challenge/replay', {
    challengeId: `${server.today}-en`,
    language: 'en',
    wordHistory,
  });
  const better = [...wordHistory, safeWord(board, wordHistory)];
  await submitWords(server, await server.newPlayer(), 'TOP', better);
  await expect(boardRows(page).last()).toContainText('2ME you');
  await expect(page.getByText('ME is ranked #2.')).toBeVisible();
  await expect(page.getByRole('definition').nth(1)).toHaveText('#2');
});

test('an open league counts a friend who joins, before and after they play', async ({
  page,
  server,
}) => {
  await page.clock.install();
  await api(page, '/api/players', {});
  const { leagueId, code } = await api(page, '/api/leagues', { name: 'Club' });
  await page.goto(`/leaderboards?league=${leagueId}`);
  await expect(page.getByText('0 players')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Members' })).toBeVisible();

  const friend = await server.newPlayer('An');
  await friend('/api/leagues/join', { code });
  await submitWords(server, friend, 'AN', ['cat']);
  await expect(page.locator('.leagues')).toContainText('2 members');
  await (
    await server.newPlayer('Bình')
  )('/api/leagues/join', { code });
  await page.clock.fastForward(20_000);
  await expect(page.locator('.leagues')).toContainText('3 members');
});
