// Nothing that an editor has done is undone or lost without their say.

import {
  addDays,
  audit,
  calendarDay,
  cellsOf,
  chooseGame,
  dialog,
  expect,
  importCells,
  items,
  openDay,
  openSection,
  pasteCells,
  sheetRow,
  signIn,
  test,
  toast,
  uploadCsv,
} from './support/admin.js';
import { button, heading, link } from './support/play.js';

test.beforeEach(({ page, server }) => signIn(page, server, 'owner'));

const definition = (page) => page.getByRole('textbox', { name: 'Definition' });

async function openTeapot(page, date) {
  await importCells(page, [cellsOf('teapot', date)]);
  await openSection(page, 'Calendar');
  await openDay(page, date);
}

async function saveWording(page) {
  await button(page, 'Save the wording').click();
  await expect(toast(page)).toContainText('Saved');
}

test('a sheet replaces a correction only with consent, and the correction is put back', async ({
  page,
  server,
}) => {
  const [date, later] = [3, 5].map((days) => addDays(server.today, days));
  await openTeapot(page, date);
  await definition(page).fill('A "pot" with a spout');
  await saveWording(page);
  await openSection(page, 'Audit log');
  await expect(items(page, 'Changes').locator('ins', { hasText: 'spout' })).toHaveText(
    'A "pot" with a spout',
  );
  await audit(page, 'audit log');

  await openSection(page, 'Prepare a month');
  await pasteCells(page, [cellsOf('teapot', date)]);
  await expect(page.getByText('Every row is as you have it already.')).toBeVisible();
  await button(page, 'Start again').click();
  await pasteCells(page, [cellsOf('teapot', later)]);
  await expect(sheetRow(page, 2)).toContainText('Will be moved');
  await expect(page.locator('.callout del', { hasText: 'spout' })).toHaveText(
    'A "pot" with a spout',
  );
  await expect(button(page, 'Import 1 puzzle')).toBeDisabled();
  await audit(page, 'consent');
  await page.getByLabel('Replace that work with the sheet').check();
  await button(page, 'Import 1 puzzle').click();
  await expect(heading(page, '1 puzzle imported')).toBeVisible();

  await openSection(page, 'Calendar');
  await expect(calendarDay(page, date)).not.toContainText('teapot');
  await openDay(page, later);
  await button(page, 'Earlier versions').click();
  await audit(page, 'versions');
  await items(page, 'Versions').filter({ hasText: 'spout' }).getByRole('button').click();
  await expect(definition(page)).toHaveValue('A "pot" with a spout');
});

test('a sheet of Letters asks before it replaces an edit', async ({ page, server }) => {
  const sheet = (title) => `word,title,date\nspeed,${title},${addDays(server.today, 2)}`;
  await openSection(page, 'Write puzzles');
  await uploadCsv(page, sheet('First'));
  await button(page, 'Import 1 puzzle').click();
  await button(page, 'Edit: speed').click();
  await page.getByLabel('Closing link').fill('ftp://magazine.example/');
  await button(page, 'Save the puzzle').click();
  await expect(dialog(page)).toContainText('must start with http');
  await page.getByLabel('Closing link').clear();
  await page.getByLabel('Title').fill('Edited');
  await button(page, 'Save the puzzle').click();
  await expect(items(page, 'Search results')).toContainText('Edited');
  await uploadCsv(page, sheet('Second'));
  await expect(button(page, 'Import 1 puzzle')).toBeDisabled();
  await audit(page, 'upload');
  await page.getByLabel('Replace that work with the sheet').check();
  await button(page, 'Import 1 puzzle').click();
  await expect(items(page, 'Search results')).toContainText('Second');
});

test('two editors save one day, and neither loses a word', async ({ page, server }) => {
  const date = addDays(server.today, 2);
  const colleague = await server.newOperator('puzzles');
  await openTeapot(page, date);
  await definition(page).fill('Mine');
  await colleague('PATCH', `/define/days/${date}`, {
    definition: 'Theirs',
    etymology: 'From Amoy',
  });
  await button(page, 'Save the wording').click();
  await expect(page.getByText('somebody else has changed this puzzle')).toBeVisible();
  await expect(page.locator('del')).toHaveText('Theirs');
  await expect(definition(page)).toHaveValue('Mine');
  await audit(page, 'conflict');
  await saveWording(page);
  await page.getByLabel('Author').fill('Ada Quill');
  await button(page, 'Save the byline').click();
  await expect(toast(page)).toContainText('The byline is saved');
  const { puzzle } = await colleague('GET', `/define/days/${date}`);
  expect(puzzle).toMatchObject({
    definition: 'Mine',
    etymology: 'From Amoy',
    byline: { author: 'Ada Quill' },
  });
});

test('two editors change one link, and the second is told', async ({ page, otherPage, server }) => {
  await importCells(page, [cellsOf('snorfle')]);
  await signIn(otherPage, server, 'editor');
  async function chooseEntry(editor, entry) {
    await editor.getByRole('textbox', { name: 'Search the dictionary' }).fill(entry);
    await button(editor, entry).click();
    await button(editor, `Link to “${entry}”`).click();
  }
  for (const editor of [page, otherPage]) {
    await openSection(editor, 'Dictionary links');
    await link(editor, 'snorfle').click();
    await expect(editor.getByText('This word has no entry')).toBeVisible();
  }
  await chooseEntry(otherPage, 'snore');
  await expect(otherPage.getByText('The bonus round aims at “snore”.')).toBeVisible();

  await chooseEntry(page, 'sniff');
  await expect(toast(page)).toContainText('Nothing was changed, because somebody else');
  await page.reload();
  await expect(page.getByText('The bonus round aims at “snore”.')).toBeVisible();
  await chooseEntry(page, 'sniff');
  await expect(page.getByText('The bonus round aims at “sniff”.')).toBeVisible();
});

test('a shipped puzzle that gets a byline stays on its day', async ({ page, server }) => {
  const date = addDays(server.today, 5);
  await chooseGame(page, 'Letters');
  const word = await calendarDay(page, date).locator('b').textContent();
  await openDay(page, date);
  await button(page, 'Edit').click();
  await page.getByLabel('Title').fill('A title');
  await button(page, 'Save the puzzle').click();
  await expect(toast(page)).toContainText('saved');
  await expect(page.locator('.headword')).toHaveText(word);
});

test('a move is refused if either day has changed', async ({ page, server }) => {
  const [first, second] = [1, 2].map((days) => addDays(server.today, days));
  const colleague = await server.newOperator('puzzles');
  await openTeapot(page, first);
  await button(page, 'Move').click();
  await page.getByLabel('To', { exact: true }).selectOption(second);
  const { days } = await colleague('GET', '/calendar/define');
  await colleague('PUT', `/calendar/define/${second}`, { word: days.at(-1).word });
  await button(page, 'Swap the days').click();
  await expect(dialog(page)).toContainText('Nothing was changed');
  expect((await colleague('GET', `/define/days/${first}`)).word).toBe('teapot');
});

test('unsaved wording outlasts a link, and mended rows a reload', async ({ page, server }) => {
  const date = addDays(server.today, 2);
  await openTeapot(page, date);
  await definition(page).fill('Half a thought');
  await openSection(page, 'Calendar');
  await openDay(page, date);
  await expect(definition(page)).toHaveValue('Half a thought');
  await button(page, 'Discard it').click();
  await expect(definition(page)).toHaveValue('A vessel for a hot drink');

  await openSection(page, 'Prepare a month');
  await pasteCells(page, [cellsOf('walrus', 'soon')]);
  await sheetRow(page, 2).getByLabel('Date').fill(addDays(date, 1));
  await sheetRow(page, 2).getByLabel('Title').fill('On the ice');
  await page.reload();
  await button(page, 'Check again').click();
  await button(page, 'Import 1 puzzle').click();
  await expect(heading(page, '1 puzzle imported')).toBeVisible();
  await openSection(page, 'Calendar');
  await openDay(page, addDays(date, 1));
  await expect(page.getByLabel('Title')).toHaveValue('On the ice');
});

test('denying a scheduled word warns of its day', async ({ page, server }) => {
  const date = addDays(server.today, 2);
  await importCells(page, [cellsOf('teapot', date)]);
  await openSection(page, 'Denied words');
  await page.getByLabel('Words to deny').fill('teapot');
  await button(page, 'Deny').click();
  await expect(dialog(page)).toContainText(date);
});
