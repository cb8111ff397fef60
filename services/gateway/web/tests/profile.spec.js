import { readFile } from 'node:fs/promises';
import { copiedBy, loseNextReply, openTab, returnTo, toast } from './support/conditions.js';
import { expect, test } from './support/fixtures.js';
import {
  api,
  boardRows,
  button,
  confirm,
  enter,
  heading,
  link,
  skipBonus,
  solveDefine,
} from './support/play.js';
import { learnDailyWord, signUp } from './support/rounds.js';
import { launchFragment, sendCommand } from './support/telegram.js';

const nameField = (page) => page.getByRole('textbox', { name: 'Your name' });
const shownCode = (page) => page.locator('.issued code');

async function restore(page, code) {
  await page.getByRole('textbox', { name: 'Recovery code' }).fill(code);
  await button(page, 'Restore').click();
}

async function makeCode(page) {
  await page.goto('/profile');
  await button(page, 'Make a recovery code').click();
  return shownCode(page).textContent();
}

/** Opens the Mini App, and records in `toldTelegram` what it tells Telegram's app. */
async function launchMiniApp(page, server, user, theme) {
  await page.addInitScript(() => {
    window.toldTelegram = {};
    window.TelegramWebviewProxy = {
      postEvent: (name, data) => (window.toldTelegram[name] = JSON.parse(data)),
    };
  });
  await page.goto(`/${launchFragment(user, `${server.today}T12:00Z`, theme)}`);
}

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
  await skipBonus(page, 'Skip the rest');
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
  await launchMiniApp(page, server, { id: 102, first_name: 'Mini' }, { bg_color: '#17212b' });
  await page.getByRole('link', { name: /^Define/ }).click();
  expect(await page.evaluate(() => window.toldTelegram)).toHaveProperty('web_app_ready');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await enter(page, answer);
  await skipBonus(page);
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

test('in the Mini App, Back closes a dialog and then returns to the games', async ({
  page,
  server,
}) => {
  const backButton = () => page.evaluate(() => window.toldTelegram.web_app_setup_back_button);
  const pressBack = () =>
    page.evaluate(() => window.Telegram.WebView.receiveEvent('back_button_pressed'));
  await launchMiniApp(page, server, { id: 104, first_name: 'Back' });
  await page.getByRole('link', { name: /^Define/ }).click();
  await button(page, 'How to play').click();
  expect(await backButton()).toEqual({ is_visible: true });
  await pressBack();
  await expect(page.locator('dialog')).toHaveCount(0);
  await pressBack();
  await expect(heading(page, 'Today’s word games')).toBeVisible();
  expect(await backButton()).toEqual({ is_visible: false });
});

test('in the Mini App, the player’s data is offered to copy', async ({ page, server }) => {
  await launchMiniApp(page, server, { id: 105, first_name: 'Data' });
  await link(page, 'Profile').first().click();
  await button(page, 'Download').click();
  expect(JSON.parse(await copiedBy(button(page, 'Copy'))).profile.telegramId).toBe(105);
});

for (const [progress, play] of Object.entries({
  'an unfinished Define': async (page) => {
    const { wordId } = await api(page, '/api/define/today');
    await api(page, '/api/define/pass', { wordId });
  },
  'an unfinished round': (page) => api(page, '/api/semantle/guess', { word: 'because' }),
  'a daily round': (page) => api(page, '/api/doantu/daily/guess', { word: 'bởi vì' }),
  'a room of Nối từ': (page) => api(page, '/api/noitu/rooms', {}),
  'a league': (page) => api(page, '/api/leagues', { name: 'Club' }),
  'a name': async (page) => {
    await nameField(page).fill('Guest');
    await button(page, 'Save').click();
    await expect(page.getByText('Saved.')).toBeVisible();
  },
})) {
  test(`restoring asks before it leaves ${progress} behind`, async ({ page, server }) => {
    const { code } = await (await server.newPlayer('Other'))('/api/players/me/recovery-code', {});
    await api(page, '/api/players', {});
    await page.goto('/profile');
    await expect(nameField(page)).toBeVisible();
    await play(page);
    await restore(page, code);
    await expect(page.getByRole('dialog')).toContainText('left behind');
    await confirm(page, 'Switch');
    await expect(nameField(page)).toHaveValue('Other');
  });
}

test('a replaced code leaves the screen, though the reply is lost', async ({ page }) => {
  await makeCode(page);
  await loseNextReply(page, '/recovery-code');
  await button(page, 'Replace my recovery code').click();
  await confirm(page, 'Replace');
  await expect(page.getByText('your earlier one may have stopped working')).toBeVisible();
  await expect(shownCode(page)).toHaveCount(0);
  await button(page, 'Retry').click();
  await api(page, '/api/players/recover', { code: await shownCode(page).textContent() });

  const tab = await openTab(page, '/profile');
  await button(tab, 'Replace my recovery code').click();
  await confirm(tab, 'Replace');
  await expect(shownCode(page)).toHaveCount(0);
});

test('other devices can be signed out', async ({ page, otherPage }) => {
  await api(otherPage, '/api/players/recover', { code: await makeCode(page) });
  await otherPage.goto('/');
  await expect(heading(otherPage, 'Today’s word games')).toBeVisible();
  await button(page, 'Sign out other devices').click();
  await confirm(page, 'Sign them out');
  await expect(toast(page)).toContainText('Other devices are signed out');
  await expect(button(page, 'Make a recovery code')).toBeVisible();
  await returnTo(otherPage);
  await expect(toast(otherPage)).toContainText('You were signed out');
});

test('signing out other devices keeps this one, though the reply is lost', async ({
  page,
  server,
}) => {
  const { token } = await api(page, '/api/players', { name: 'Kept' });
  await page.goto('/profile');
  // Sent from outside the browser, which would otherwise take the new cookie.
  const loseReply = async (route) => {
    const headers = { authorization: `Bearer ${token}` };
    const body = route.request().postData();
    await fetch(`${server.url}/api/players/me/sign-out-others`, { method: 'POST', headers, body });
    await route.abort();
  };
  await page.route('**/sign-out-others', loseReply, { times: 1 });
  await button(page, 'Sign out other devices').click();
  await confirm(page, 'Sign them out');
  await expect(button(page, 'Retry')).toBeVisible();
  expect((await api(page, '/api/info')).player).toBeUndefined();
  await page.reload();
  await expect(nameField(page)).toHaveValue('Kept');
});

test('a refused name is told its true reason', async ({ page }) => {
  await page.goto('/profile');
  for (const [name, text] of [
    ['x'.repeat(33), '1 to 32 visible characters'],
    ['a\u0007b', 'Control characters'],
    ['\u3164', '1 to 32 visible characters'],
    ['big shit', 'could offend'],
  ]) {
    await nameField(page).fill(name);
    await button(page, 'Save').click();
    await expect(page.locator('.notice .bad')).toContainText(text);
  }
});

test.describe('on a Vietnamese phone', () => {
  test.use({ locale: 'vi', hasTouch: true, isMobile: true });

  test('a made-up name is Vietnamese', async ({ page }) => {
    await page.goto('/profile');
    await expect(page.getByRole('textbox', { name: 'Tên của bạn' })).toHaveValue(/^Người chơi /);
  });
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('Copy puts the recovery code on the clipboard, not in a share sheet', async ({ page }) => {
    await page.addInitScript(() => (navigator.share = async () => {}));
    const code = await makeCode(page);
    expect(await copiedBy(button(page, 'Copy'))).toBe(code);
  });
});

test('the profile and its share have figures only for what was played', async ({
  page,
  server,
}) => {
  const { target } = await learnDailyWord(server, 'semantle');
  await signUp(page, 'An');
  await api(page, '/api/semantle/daily/guess', { word: target });
  await page.goto('/profile');
  await expect(page.getByRole('definition')).toHaveText(['1', '1', '1', '1']);
  const unplayed = page.getByRole('region', { name: 'No results yet' }).getByRole('link');
  await expect(unplayed).toHaveText(['Letters', 'Groups', 'Define', 'Daily Challenge', 'Đoán từ']);
  expect((await copiedBy(button(page, 'Share stats'))).split('\n')).toEqual([
    'Wordhall',
    '🎯 Semantle 1/1 🔥 1',
    `${server.url}/`,
  ]);
});

test('a game that was played only in another language has its figures', async ({ page }) => {
  await signUp(page, 'An');
  for (const word of ['học sinh', 'gia đình', 'bàn phím', 'sân khấu', 'con trai', 'bóng đèn']) {
    await api(page, '/api/letters/daily/guess', { word, language: 'vi' });
  }
  await page.goto('/profile');
  const letters = page.getByRole('region', { name: 'Letters' });
  await expect(letters.getByRole('heading', { level: 3 })).toHaveCount(1);
  await expect(letters.getByRole('definition').first()).toHaveText('1');
  expect(await copiedBy(button(page, 'Share stats'))).toMatch(/Letters \(.+\) [01]\/1/);
});
