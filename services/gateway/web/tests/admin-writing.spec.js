import {
  addDays,
  audit,
  calendarDay,
  dialog,
  chooseGame,
  expect,
  items,
  openDay,
  openSection,
  region,
  signIn,
  test,
  toast,
  uploadCsv,
} from './support/admin.js';
import { button, confirm, heading } from './support/play.js';
import { GROUP_CELLS } from './support/puzzles.js';

test('an editor imports Letters from a sheet, once its faults are mended', async ({
  page,
  server,
}) => {
  const date = addDays(server.today, 3);
  await signIn(page, server, 'editor');
  await openSection(page, 'Write puzzles');
  await uploadCsv(page, `word,date\nspeed,${date}\nzzqzz,`);
  await expect(page.getByText('Row 3: "zzqzz" cannot be guessed')).toBeVisible();
  await uploadCsv(page, `word,date\nspeed,${date}\nlemon,`);
  await expect(page.getByText('Will be added')).toHaveCount(2);
  await button(page, 'Import 2 puzzles').click();
  await expect(toast(page)).toContainText('2 puzzles imported');
  await openSection(page, 'Calendar');
  await page.getByRole('radio', { name: 'Letters' }).check();
  await expect(calendarDay(page, date)).toContainText('speed');
});

test('a themed week can be read whole: in its preview, the list, its days and the log', async ({
  page,
  server,
}) => {
  const words = ['spoon', 'plate', 'whisk', 'knife', 'grill', 'toast', 'bread'];
  const rows = words.map(
    (word, index) => `${word},${addDays(server.today, index + 1)},<i>${word}</i>: a; b,Ada`,
  );
  await signIn(page, server, 'owner');
  await openSection(page, 'Write puzzles');
  await uploadCsv(page, ['word,date,title,author', ...rows].join('\n'));
  await expect(heading(page, 'month.csv')).toBeVisible();
  const preview = page.getByRole('group', { name: 'Rows of the sheet' });
  await expect(preview).not.toContainText('Date:');
  expect(await preview.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  await button(page, 'Import 7 puzzles').click();
  await expect(items(page, 'Search results').locator('b')).toHaveText(words);

  await openSection(page, 'Calendar');
  await chooseGame(page, 'Letters');
  await openDay(page, addDays(server.today, 2));
  await expect(region(page, 'What players read').getByRole('definition')).toHaveText([
    '<i>plate</i>: a; b',
    'Ada',
  ]);

  await openSection(page, 'Audit log');
  await page.getByText('What changed in 7 puzzles').click();
  await expect(items(page, 'Changed puzzles').locator('.row-title')).toHaveText(words);
  await expect(items(page, 'Changed puzzles').locator('ins', { hasText: 'whisk' })).toHaveText(
    '<i>whisk</i>: a; b',
  );
  await audit(page, 'an import in the log');
});

test('a sheet of any game can be read in a Windows encoding', async ({ page, server }) => {
  await signIn(page, server, 'editor');
  await openSection(page, 'Write puzzles');
  const buffer = Buffer.from('word,title\nspoon,Café week', 'latin1');
  await page
    .getByLabel('Excel or CSV file')
    .setInputFiles({ name: 'old.csv', mimeType: 'text/csv', buffer });
  await expect(page.getByText(/line 2 is not UTF-8.*name its encoding$/)).toBeVisible();
  await page.getByLabel('A CSV file’s encoding').selectOption('Western European (Windows)');
  await button(page, 'Import 1 puzzle').click();
  await expect(items(page, 'Search results')).toContainText('Café week');
});

test('an editor writes, previews and edits a Groups puzzle in a form', async ({ page, server }) => {
  const date = addDays(server.today, 1);
  await signIn(page, server, 'editor');
  await openSection(page, 'Write puzzles');
  await page.getByRole('radio', { name: 'Groups' }).check();
  await expect(page.getByText('from plain to hard')).toBeVisible();
  await button(page, 'New puzzle').click();
  for (const [name, text] of Object.entries({ ...GROUP_CELLS, date })) {
    await dialog(page).locator(`[name=${name}]`).fill(text.replace('odd', 'fig'));
  }
  await button(page, 'Save the puzzle').click();
  await expect(dialog(page)).toContainText('The word "fig" is there twice');
  await page.getByLabel('Words 4').fill(GROUP_CELLS.words4);
  await button(page, 'Save the puzzle').click();
  await expect(toast(page)).toContainText('saved');

  await openSection(page, 'Calendar');
  await page.getByRole('radio', { name: 'Groups' }).check();
  await expect(calendarDay(page, date)).toContainText('apple, red');
  await openDay(page, date);
  await button(page, 'Edit').click();
  await page.getByLabel('Group 1').fill('In an orchard');
  await button(page, 'Save the puzzle').click();
  await expect(toast(page)).toContainText('saved');
  await button(page, 'Play a preview').click();
  const preview = page.frameLocator('iframe');
  for (const word of [...GROUP_CELLS.words1.split(', '), 'Submit']) {
    await button(preview, word).click();
  }
  await expect(preview.getByRole('list', { name: 'Groups' })).toContainText('In an orchard');
});

test('an editor gives a daily word hints of their own', async ({ page, server }) => {
  await signIn(page, server, 'editor');
  await openSection(page, 'Write puzzles');
  await page.getByRole('radio', { name: 'Semantle' }).check();
  await expect(page.getByText('ten hints')).toBeVisible();
  await button(page, 'New puzzle').click();
  for (const [name, text] of Object.entries({
    word: 'sourdough',
    hints: 'oven, bread',
    date: addDays(server.today, 1),
  })) {
    await dialog(page).locator(`[name=${name}]`).fill(text);
  }
  await button(page, 'Save the puzzle').click();
  await expect(toast(page)).toContainText('saved');
  server.nextDay();
  const player = await server.newPlayer();
  expect((await player('/api/semantle/daily/hint', {})).hint.word).toBe('oven');
});

test('a moderator removes a player’s puzzle', async ({ page, server }) => {
  const { code } = await (
    await server.newPlayer('Lan')
  )('/api/letters/puzzles', { word: 'walrus' });
  await signIn(page, server, 'moderator');
  await openSection(page, 'Players’ puzzles');
  await button(page, 'Remove: walrus').click();
  await confirm(page, 'Remove');
  await expect(toast(page)).toContainText('removed');
  await page.goto(`/letters?code=${code}`);
  await expect(heading(page, 'This puzzle is gone')).toBeVisible();
});
