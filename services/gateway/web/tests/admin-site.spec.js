import {
  acceptInvitation,
  dialog,
  expect,
  invite,
  items,
  menu,
  openSection,
  region,
  signIn,
  takeSecret,
  test,
  toast,
} from './support/admin.js';
import { api, boardRows, button, confirm, heading, link } from './support/play.js';

test('an invitation works once, and a session ends by signing out or by time', async ({
  page,
  otherPage,
  server,
}) => {
  await page.goto('/admin#calendar');
  await expect(heading(page, 'You are signed out')).toBeVisible();
  await expect(menu(page)).toBeHidden();
  const invitation = await invite(server, 'editor');
  await acceptInvitation(page, invitation, 'Puzzle desk');
  expect(page.url()).not.toContain('invitation');

  await otherPage.goto(invitation);
  await button(otherPage, 'Sign in').click();
  await expect(otherPage.getByText('This link has been used or has expired.')).toBeVisible();
  await button(page, 'Your account').click();
  await button(page, 'Sign in on another device').click();
  await acceptInvitation(otherPage, await takeSecret(page));
  await button(otherPage, 'Your account').click();
  await expect(heading(otherPage, 'Puzzle desk')).toBeVisible();
  await button(otherPage, 'Sign out').click();
  await expect(heading(otherPage, 'You are signed out')).toBeVisible();

  await openSection(page, 'Health');
  server.nextDay('12:00', 15);
  await link(menu(page), 'Calendar').click();
  await expect(heading(page, 'You are signed out')).toBeVisible();
});

test('an owner invites and removes people, who see only their role’s sections', async ({
  page,
  otherPage,
  server,
}) => {
  await signIn(page, server, 'owner');
  await expect(menu(page).getByRole('link')).toHaveCount(18);
  await openSection(page, 'People and keys');
  for (const [role, sections, closed] of [
    [
      'Editor',
      [
        'Calendar',
        'Prepare a month',
        'Write puzzles',
        'Dictionary links',
        'Proposed words',
        'Reports',
        'Statistics',
        'Health',
      ],
      'flags',
    ],
    ['Moderator', ['Flags', 'Winners', 'Players', 'Players’ puzzles', 'Denied words'], 'calendar'],
  ]) {
    await button(page, 'Invite somebody').click();
    await dialog(page).getByRole('textbox', { name: 'Name' }).fill(`New ${role}`);
    await page.getByRole('radio', { name: role }).check();
    await button(page, 'Make the link').click();
    await acceptInvitation(otherPage, await takeSecret(page));
    await expect(menu(otherPage).getByRole('link')).toHaveText(sections);
    await otherPage.goto(`/admin#${closed}`);
    await expect(heading(otherPage, 'Not part of your role')).toBeVisible();

    await button(page, `Remove: New ${role}`).click();
    await confirm(page, 'Remove');
    await expect(items(page, 'People')).toHaveText([/The owner/]);
    await otherPage.reload();
    await expect(heading(otherPage, 'You are signed out')).toBeVisible();
  }
  await openSection(page, 'Audit log');
  await expect(items(page, 'Changes').filter({ hasText: /^Remove/ })).toHaveText([
    /The owner/,
    /The owner/,
  ]);
});

test('a contest takes results from a key, until the key is revoked', async ({
  page,
  otherPage,
  server,
}) => {
  await signIn(page, server, 'owner');
  await openSection(page, 'Contests');
  await button(page, 'Add a contest').click();
  await page.getByRole('textbox', { name: 'Title' }).fill('Crossword');
  await page.getByRole('textbox', { name: 'Id' }).fill('define');
  await page.getByLabel('Lowest score first').check();
  await button(page, 'Save').click();
  await expect(dialog(page)).toContainText('A contest has that id already.');
  await page.getByRole('textbox', { name: 'Id' }).fill('crossword');
  await button(page, 'Save').click();
  await button(page, 'Edit: Crossword').click();
  await page.getByRole('textbox', { name: 'Title' }).fill('Mini crossword');
  await button(page, 'Save').click();
  await expect(items(page, 'Your contests')).toHaveText([/Mini crossword.*Lowest score first/]);

  await openSection(page, 'People and keys');
  await button(page, 'Make a key').click();
  await dialog(page).getByRole('textbox', { name: 'Name' }).fill('crossword-game');
  await page.getByRole('checkbox', { name: /^Contests/ }).check();
  await button(page, 'Make the key').click();
  const headers = { authorization: `Bearer ${await takeSecret(page)}` };
  const { playerId } = await api(otherPage, '/api/players', { name: 'Solver' });
  const data = { playerId, key: 'first', score: 95 };
  const report = () =>
    otherPage.request.post('/api/admin/contests/crossword/results', { headers, data });
  expect((await report()).status()).toBe(200);
  await button(page, 'Revoke: crossword-game').click();
  await confirm(page, 'Revoke');
  await expect(page.getByText('There is no key yet.')).toBeVisible();
  expect((await report()).status()).toBe(401);

  await openSection(page, 'Contests');
  await link(page, 'Mini crossword').click();
  await expect(boardRows(page)).toHaveText([/Solver.*95/]);
});

test('health shows the server’s checks and its outbox, and names a failure', async ({
  page,
  server,
}) => {
  await signIn(page, server, 'editor');
  await openSection(page, 'Health');
  const { checks } = await api(page, '/api/admin/health');
  await expect(page.getByText('All is well.')).toBeVisible();
  await expect(items(page, 'Checks')).toContainText(
    checks.map(({ name }) => name),
    { ignoreCase: true },
  );
  await expect(region(page, 'Outbox')).toContainText('Nothing is waiting.');

  // One process on SQLite has no part that a test can stop.
  const json = {
    checks: [{ name: 'leaderboard', status: 'failed', detail: 'connection refused' }],
    outbox: [{ id: '1', from: 'define-game', to: 'leaderboard', method: 'RecordResult' }],
  };
  await page.route('**/api/admin/health', (route) => route.fulfill({ json }));
  await button(page, 'Check again').click();
  await expect(toast(page)).toContainText('Checked just now');
  await expect(page.getByText('1 check has failed.')).toBeVisible();
  await expect(items(page, 'Checks')).toHaveText([/connection refused.*Failed/]);
  await expect(region(page, 'Outbox').getByRole('row').nth(1)).toContainText('RecordResult');
});
