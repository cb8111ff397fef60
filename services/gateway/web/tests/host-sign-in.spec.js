import { loseNextRequest, toast } from './support/conditions.js';
import { api, button, confirm, enter, link, playedWords } from './support/play.js';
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
  await expect(page.getByRole('dialog')).toContainText('You are signed in as');
  await confirm(page, 'Sign in');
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
    await confirm(page, 'Sign in');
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

test.describe('a link with a token, in a guest’s browser', () => {
  const question = (page) => page.getByRole('dialog');
  const linkFor = async (server, name) =>
    `/challenge#sso=${await hostToken(server, { sub: 'reader-1', name })}`;

  test.beforeEach(async ({ page, host }) => {
    host.publish('/sign-in', 'Who are you?');
    await page.goto('/challenge');
    await enter(page, 'cat');
    await expect(playedWords(page)).toHaveCount(1);
  });

  test('names the reader as text, and changes nothing when declined', async ({ page, server }) => {
    const before = await api(page, '/api/players/me');
    for (const [name, title, decline] of [
      ['<b>Đào</b> ???>>>', 'Sign in as “<b>Đào</b> ???>>>”?', () => confirm(page, 'Cancel')],
      [`\u202E${'a'.repeat(99)}`, `Sign in as “${'a'.repeat(32)}…”?`, () => confirm(page, 'Close')],
      [undefined, 'Sign in with this link?', () => page.keyboard.press('Escape')],
    ]) {
      await page.goto('about:blank');
      await page.goto(await linkFor(server, name));
      await expect(question(page).getByRole('heading')).toHaveText(title);
      await decline();
      await expect(playedWords(page)).toHaveText([/^cat/]);
      expect(page.url()).not.toContain('#');
      await link(page, 'Leaderboards').click();
      await expect(link(page, 'Sign in')).toBeVisible();
      expect(await api(page, '/api/players/me')).toEqual(before);
    }
  });

  test('asks in Vietnamese, and only once if the sign-in is retried', async ({ page, server }) => {
    await button(page, 'VI: Tiếng Việt').click();
    await loseNextRequest(page, '/api/players/sso');
    await page.goto(await linkFor(server, 'Lan'));
    await expect(question(page)).toContainText('Đăng nhập với tên “Lan”?');
    await confirm(page, 'Đăng nhập');
    await button(page, 'Thử lại').click();
    await expect(page.getByRole('listitem').filter({ hasText: /^cat/ })).toBeVisible();
    expect(await api(page, '/api/players/me')).toMatchObject({ isMember: true });
  });

  test('asks after a sign-in in another tab, abandoned or long ago', async ({ page, server }) => {
    const leave = async () => {
      await link(page, 'Sign in').click();
      await expect(page.getByText('Who are you?')).toBeVisible();
    };
    const expectQuestion = async (tab) => {
      await tab.goto(await linkFor(server, 'Lan'));
      await confirm(tab, 'Cancel');
    };
    await leave();
    await expectQuestion(await page.context().newPage());
    await page.goBack();
    await expect(playedWords(page)).toHaveCount(1);
    await expectQuestion(page);

    await leave();
    await page.clock.setFixedTime(Date.now() + 31 * 60_000);
    await expectQuestion(page);
  });

  // Apart from the test above, since setting the clock in a background tab can crash Chromium.
  test('asks after a sign-in that was opened in a background tab', async ({ page, server }) => {
    await link(page, 'Sign in').click({ modifiers: ['ControlOrMeta'] });
    await page.goto(await linkFor(server, 'Lan'));
    await confirm(page, 'Cancel');
  });
});

test('a player in Telegram is not asked to sign in', async ({ page, server }) => {
  const launch = launchFragment({ id: 7, first_name: 'Minh' }, `${server.today}T12:00Z`);
  await page.goto(`/profile${launch}`);
  await expect(nameField(page)).toHaveValue('Minh');
  await expect(link(page, 'Sign in')).toHaveCount(0);
});
