import { loseNextRequest, toast } from './support/conditions.js';
import { api, button, enter, link, playedWords } from './support/play.js';
import { SSO_SECRET, expect, hostToken, test } from './support/site.js';
import { launchFragment } from './support/telegram.js';

const nameField = (page) => page.getByRole('textbox', { name: 'Your name' });

test.use({
  settings: { WORDHALL_SSO_SECRET: SSO_SECRET, WORDHALL_SIGN_IN_URL: '{host}/sign-in?from=games' },
});

test('a guest signs in at the host, and has their games on every device', async ({
  page,
  server,
  host,
  newDevice,
}) => {
  const token = await hostToken(server, { sub: 'reader-1', name: 'Lan' });
  const phone = await newDevice();
  await phone.goto(`/profile#sso=${token}`);
  await expect(nameField(phone)).toHaveValue('Lan');

  host.publish('/sign-in', 'Who are you?');
  await page.goto('/challenge');
  await enter(page, 'cat');
  await expect(playedWords(page)).toHaveCount(1);
  await link(page, 'Leaderboards').click();
  await page.getByRole('radio', { name: 'Define' }).check();
  const address = page.url();
  await link(page, 'Sign in').click();
  await expect(page.getByText('Who are you?')).toBeVisible();
  expect([...new URL(page.url()).searchParams]).toEqual([
    ['from', 'games'],
    ['return_to', address],
  ]);

  await page.goto(`${address}#sso=${token}`);
  await expect(page.getByRole('radio', { name: 'Define' })).toBeChecked();
  expect(page.url()).toBe(address);
  await expect(link(page, 'Sign in')).toHaveCount(0);
  await phone.goto('/challenge');
  await expect(playedWords(phone)).toHaveText([/^cat/]);
});

test('the next reader at a browser does not get the last one’s game', async ({ page, server }) => {
  await page.goto(`/challenge#sso=${await hostToken(server, { sub: 'reader-1' })}`);
  await enter(page, 'cat');
  await expect(playedWords(page)).toHaveCount(1);
  await page.goto(`/challenge#sso=${await hostToken(server, { sub: 'reader-2' })}`);
  await expect(page.getByText('1/12')).toBeVisible();
  expect(page.url()).not.toContain('#');
});

test('a bad token gets a plain message, and changes nothing', async ({ page, server }) => {
  const { playerId } = await api(page, '/api/players', { name: 'Guest' });
  for (const token of [
    'nonsense',
    await hostToken(server, { sub: 'reader-1', exp: server.now / 1000 - 1 }),
    await hostToken(server, { sub: 'reader-1' }, `not ${SSO_SECRET}`),
  ]) {
    await page.goto('about:blank');
    await page.goto(`/profile#sso=${token}`);
    await expect(toast(page)).toContainText('That sign-in has expired or is not valid');
    await expect(link(page, 'Sign in')).toBeVisible();
    expect(page.url()).not.toContain('#');
    expect(await api(page, '/api/players/me')).toMatchObject({ playerId, isMember: false });
  }
});

test('a sign-in that is lost on the way can be retried', async ({ page, server }) => {
  await loseNextRequest(page, '/api/players/sso');
  await page.goto(`/profile#sso=${await hostToken(server, { sub: 'reader-1', name: 'Lan' })}`);
  await expect(page.getByRole('alert')).toContainText('No connection');
  expect(page.url()).not.toContain('#');
  await button(page, 'Retry').click();
  await expect(nameField(page)).toHaveValue('Lan');
});

test('a player in Telegram is not asked to sign in', async ({ page, server }) => {
  const launch = launchFragment({ id: 7, first_name: 'Minh' }, `${server.today}T12:00Z`);
  await page.goto(`/profile${launch}`);
  await expect(nameField(page)).toHaveValue('Minh');
  await expect(link(page, 'Sign in')).toHaveCount(0);
});
