import { readFile } from 'node:fs/promises';
import { expect, test } from './support/fixtures.js';
import {
  api,
  boardRows,
  button,
  confirm,
  enter,
  heading,
  link,
  solveDefine,
} from './support/play.js';
import { launchFragment, sendCommand } from './support/telegram.js';

const nameField = (page) => page.getByRole('textbox', { name: 'Your name' });

test('a recovery code brings the name, the stats and a badge to another browser', async ({
  page,
  otherPage,
  server,
}) => {
  const { answer, neighbours } = await solveDefine(server);
  await page.goto('/define');
  await enter(page, answer);
  await button(page, 'Start Bonus Round').click();
  for (const word of neighbours.slice(0, 3)) await enter(page, word);
  await expect(heading(page, 'Attempt 4 of 5')).toBeVisible();
  await button(page, 'Skip').click();
  await link(page, 'Profile').click();
  await nameField(page).fill('Đạt');
  await button(page, 'Save').click();
  await expect(page.getByText('Saved.')).toBeVisible();
  await button(page, 'Make a recovery code').click();

  await otherPage.goto('/profile');
  const codeField = otherPage.getByRole('textbox', { name: 'Recovery code' });
  await codeField.fill('wrong');
  await codeField.press('Enter');
  await expect(otherPage.getByText('That code is wrong')).toBeVisible();
  await codeField.fill(await page.locator('.issued code').textContent());
  await codeField.press('Enter');
  await expect(nameField(otherPage)).toHaveValue('Đạt');
  await expect(
    otherPage.getByRole('region', { name: 'Define' }).getByRole('definition'),
  ).toHaveText(['1', '100%', '1', '1']);
  await expect(otherPage.locator('.distribution b')).toHaveText(['1', '0', '0', '0', '0', '0']);
  await expect(otherPage.locator('.badges .earned')).toHaveText([/3 in a row/]);
});

test('a player can download their data, and erase it', async ({ page }) => {
  const { playerId } = await api(page, '/api/players', {});
  await page.goto('/profile');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download').click(),
  ]);
  expect(JSON.parse(await readFile(await download.path(), 'utf8')).profile.playerId).toBe(playerId);
  await button(page, 'Delete my player').click();
  await confirm(page, 'Delete my player');
  await expect(heading(page, 'Today’s word games')).toBeVisible();
  expect((await api(page, '/api/info')).player).toBeUndefined();
});

test('the command that the profile shows links a Telegram account', async ({ page, server }) => {
  await page.goto('/profile');
  await button(page, 'Link Telegram').click();
  await sendCommand(
    server,
    { id: 101, first_name: 'Linked' },
    await page.locator('.issued code').textContent(),
  );
  await expect.poll(async () => (await api(page, '/api/players/me')).telegramId).toBe(101);
  await page.reload();
  await expect(page.getByText('Your Telegram account is linked.')).toBeVisible();
});

test('the Mini App plays as the Telegram user, without a cookie, also after a reload', async ({
  page,
  context,
  server,
}) => {
  const { answer } = await solveDefine(server);
  await page.addInitScript(() => {
    window.toldTelegram = [];
    window.TelegramWebviewProxy = { postEvent: (name) => window.toldTelegram.push(name) };
  });
  await page.goto(
    '/' +
      launchFragment({ id: 102, first_name: 'Mini' }, `${server.today}T12:00Z`, {
        bg_color: '#17212b',
      }),
  );
  await page.getByRole('link', { name: /^Define/ }).click();
  expect(await page.evaluate(() => window.toldTelegram)).toContain('web_app_ready');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await enter(page, answer);
  await button(page, 'Skip to Results').click();
  await expect(heading(page, 'Solved in 1 guess')).toBeVisible();
  await page.reload();
  await expect(boardRows(page).filter({ hasText: 'Mini you' })).toHaveCount(1);
  expect(await context.cookies()).toEqual([]);
});

test('a Mini App launch that has expired says so, in the user’s language', async ({ page }) => {
  await page.goto(
    `/${launchFragment({ id: 103, first_name: 'Late', language_code: 'vi' }, '2020-01-01T00:00Z')}`,
  );
  await expect(page.getByRole('alert')).toContainText('Phiên Telegram không còn hiệu lực');
  expect(new URL(page.url()).hash).toBe('');
});
