// Invitations to duels, rematches and leagues.

import { expectInSight, returnTo, setHidden } from './support/conditions.js';
import { duelOf, invite, meet, resign, takeTurn } from './support/duels.js';
import { expect, test } from './support/fixtures.js';
import { api, boardRows, button, heading, link } from './support/play.js';

const DEAD = 'This invitation is no longer good';
const facts = (page) => page.getByRole('definition');
const codeField = (page) => page.getByRole('textbox', { name: 'Invitation code' });

test.describe('a rematch', () => {
  let firstDuel;

  test.beforeEach(async ({ page, otherPage }) => {
    await meet(page, otherPage);
    await resign(page);
    firstDuel = page.url();
    await button(page, 'Rematch').click();
    await expect(heading(page, 'Waiting for your opponent')).toBeVisible();
  });

  test('shows on the home page, and is accepted from the list of duels', async ({
    page,
    otherPage,
  }) => {
    await otherPage.goto('/');
    await otherPage.getByRole('link', { name: /<b>Host<\/b> offers a rematch/ }).click();
    const row = otherPage.getByRole('listitem').filter({ hasText: 'Rematch offered' });
    await row.getByRole('link').click();
    await expect(facts(otherPage)).toHaveText(['<b>Host</b>', 'English', '90 s']);
    await button(otherPage, 'Accept the rematch').click();
    await expect(otherPage.locator('.turn')).toContainText('Your turn');
    await expect(page.locator('.turn')).toContainText('Their turn');
  });

  test('cannot be accepted by its maker, nor once it is withdrawn', async ({ page, otherPage }) => {
    await expect(button(otherPage, 'Accept the rematch')).toBeVisible();
    await page.goto(firstDuel);
    await expect(heading(page, 'You lost')).toBeVisible();
    await expect(button(page, 'Accept the rematch')).toHaveCount(0);
    await link(page, 'See your rematch offer').click();
    await button(page, 'Withdraw').click();
    await expect(button(otherPage, 'Rematch')).toBeVisible();
    await expect(button(otherPage, 'Accept the rematch')).toHaveCount(0);
  });

  test('costs its maker no life while they are away', async ({ page, otherPage, server }) => {
    const rematch = page.url();
    await page.goto('/profile');
    await button(otherPage, 'Accept the rematch').click();
    await takeTurn(otherPage);
    server.setTime('14:00');
    await page.goto(rematch);
    await expect(page.locator('.turn')).toContainText(/Your turn.*The clock waits/);
    await expect(page.getByRole('img', { name: '3 lives' })).toHaveCount(2);
  });

  test('can be declined', async ({ page, otherPage }) => {
    await button(otherPage, 'Decline').click();
    await expect(page.getByText('This duel was called off')).toBeVisible();
    await expect(button(otherPage, 'Rematch')).toBeVisible();
  });
});

test('a second rematch with the AI is a new duel', async ({ page }) => {
  await page.goto('/duel?ai=easy');
  await resign(page);
  const firstDuel = page.url();
  await button(page, 'Rematch').click();
  await resign(page);
  const secondDuel = page.url();
  await page.goto(firstDuel);
  await button(page, 'Rematch').click();
  await expect(page.locator('.turn')).toContainText('Your turn');
  expect([firstDuel, secondDuel]).not.toContain(page.url());
});

test('a duel’s link says what it is, and whether it is one’s own or used', async ({
  page,
  otherPage,
  server,
}) => {
  const address = await invite(page);
  await page.goto(address);
  await expect(heading(page, 'This is your own invitation')).toBeVisible();
  await expect(button(page, 'Accept')).toHaveCount(0);
  await otherPage.goto(address);
  await expect(facts(otherPage)).toHaveText(['<b>Host</b>', 'English', '90 s']);
  expect((await api(otherPage, '/api/info')).player).toBeUndefined();

  const inviteCode = new URL(address).searchParams.get('join');
  await (
    await server.newPlayer()
  )('/api/duels/join', { inviteCode });
  await button(otherPage, 'Accept').click();
  await expect(heading(otherPage, DEAD)).toBeVisible();
  await otherPage.reload();
  await expect(heading(otherPage, DEAD)).toBeVisible();
  await returnTo(page);
  await link(page, 'Open the duel').click();
  await expect(page.locator('.turn')).toBeVisible();
});

test('a whole link can be pasted as a code', async ({ page, otherPage }) => {
  const duelLink = await invite(page);
  const { code } = await api(page, '/api/leagues', { name: 'Club' });
  const leagueLink = new URL(`/leaderboards?join=${code}`, duelLink).href;
  for (const address of [duelLink, leagueLink]) {
    await otherPage.goto(new URL(address).pathname);
    await codeField(otherPage).fill('WRONG');
    await button(otherPage, 'Join').click();
    await expectInSight(otherPage.getByText('That code is wrong'));
    await codeField(otherPage).fill(`Come and play with me, it will be fun: ${address}.`);
    await button(otherPage, 'Join').click();
    await expect(button(otherPage, 'Accept')).toBeVisible();
  }
});

test('the clock waits for a host who is away, and their tab’s title calls them', async ({
  page,
  otherPage,
  server,
}) => {
  await page.clock.install();
  await otherPage.goto(await invite(page));
  await setHidden(page, true);
  await button(otherPage, 'Accept').click();
  await expect(otherPage.locator('.turn')).toHaveText(/Their turn.*The clock waits/);
  server.setTime('13:00');
  await page.clock.fastForward(5000);
  await expect(page).toHaveTitle('● Your turn · Duel · Wordhall');
  expect((await duelOf(page)).me.lives).toBe(3);
  await returnTo(page);
  await resign(page);
  await expect(page).toHaveTitle('Duel · Wordhall');
});

test('a league’s link names it, and leads to its members on the board where they play', async ({
  page,
  server,
}) => {
  const founder = await server.newPlayer('Đạt');
  const { code } = await founder('/api/leagues', { name: '<i>Nhà</i>' });
  await founder('/api/challenge/submit', {
    challengeId: `${server.today}-vi`,
    language: 'vi',
    wordHistory: ['nhà'],
    initials: 'ĐẠT',
  });
  server.nextDay();
  await api(page, '/api/players', { name: 'Guest' });
  await page.goto(`/leaderboards?join=${code}`);
  await expect(facts(page)).toHaveText(['<i>Nhà</i>', 'Đạt', '1']);
  await button(page, 'Accept').click();
  await expect(boardRows(page)).toHaveText([/Đạt/]);
  const members = page.getByRole('list', { name: 'Members' }).getByRole('listitem');
  await expect(members).toHaveCount(2);
  expect((await members.allTextContents()).sort()).toEqual(['Guest', 'Đạt']);

  await page.goto(`/leaderboards?join=${code}`);
  await expect(page.getByText('You are already a member.')).toBeVisible();
  await page.goto('/leaderboards?join=AAAA-BBBB-CCCC');
  await expect(heading(page, DEAD)).toBeVisible();
});
