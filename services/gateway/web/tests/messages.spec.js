import { messages as english } from '../public/assets/messages/en.js';
import { LANGUAGES } from '../public/assets/messages/languages.js';
import { expect, test } from './support/fixtures.js';
import { button, heading } from './support/play.js';

/** Every message's path and type, such as "define.won: function". */
function shapeOf(value, path = '') {
  if (typeof value !== 'object') return [`${path}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, child]) =>
    shapeOf(child, path ? `${path}.${key}` : key),
  );
}

for (const code of Object.keys(LANGUAGES).filter((language) => language !== 'en')) {
  test(`the ${code} catalogue has every message`, async () => {
    const { messages } = await import(`../public/assets/messages/${code}.js`);
    expect(shapeOf(messages).sort()).toEqual(shapeOf(english).sort());
  });
}

test('only the language in use is downloaded', async ({ page }) => {
  const downloaded = [];
  page.on('request', (request) => {
    const code = request.url().match(/\/messages\/(.+)\.js$/)?.[1];
    if (code in LANGUAGES) downloaded.push(code);
  });
  await page.goto('/');
  await expect(heading(page, 'Today’s word games')).toBeVisible();
  expect(downloaded).toEqual(['en']);
  await button(page, 'VI: Tiếng Việt').click();
  await expect(heading(page, 'Trò chơi chữ hôm nay')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Hồ sơ' })).toHaveCount(2);
  await page.reload();
  await expect(heading(page, 'Trò chơi chữ hôm nay')).toBeVisible();
  expect(downloaded).toEqual(['en', 'vi', 'vi']);
});

test('the console is in English, and never writes the player’s language', async ({ page }) => {
  await page.addInitScript(() => {
    localStorage.setItem('wordhall.language', '"vi"');
    window.written = [];
    Storage.prototype.setItem = (key) => window.written.push(key);
  });
  const catalogue = page.waitForRequest(/\/messages\/(en|vi)\.js$/);
  await page.goto('/admin');
  expect((await catalogue).url()).toMatch(/en\.js$/);
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  expect(await page.evaluate(() => window.written)).not.toContain('wordhall.language');
});
