import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  addDays,
  calendarDay,
  cellsOf,
  dialog,
  expect,
  guessInPreview,
  importCells,
  items,
  openDay,
  openSection,
  pasteCells,
  playDefine,
  region,
  sheetRow,
  signIn,
  test,
  toast,
} from './support/admin.js';
import { api, button, enter, heading, link } from './support/play.js';
import { learnDailyWord } from './support/rounds.js';

test.beforeEach(({ page, server }) => signIn(page, server, 'editor'));

const fixture = (name) => join(import.meta.dirname, 'fixtures', name);
const upload = (page, file) => page.getByLabel('Excel or CSV file').setInputFiles(file);

test('a month is uploaded, mended in place, imported, exported and imported again', async ({
  page,
  server,
}) => {
  const dates = [1, 2, 3].map((days) => addDays(server.today, days));
  await openSection(page, 'Prepare a month');
  // Four puzzles from tomorrow on. One date is not a date, and another is used twice.
  await upload(page, fixture('march-faulty.xlsx'));
  await expect(page.getByText('2 rows to mend, of 4.').first()).toBeVisible();
  await expect(sheetRow(page, 3)).toContainText('is not a date');
  await expect(sheetRow(page, 4)).toContainText('is also in row 2');
  await expect(sheetRow(page, 5)).toContainText('New word');

  await sheetRow(page, 3).getByLabel('Date').fill(dates[1]);
  await button(page, 'Check again').click();
  await expect(sheetRow(page, 3)).not.toContainText('To mend');
  await expect(sheetRow(page, 4)).toContainText('is also in row 2');
  await sheetRow(page, 4).getByLabel('Date').fill(dates[2]);
  // A look elsewhere loses nothing, and nothing is imported yet.
  await openSection(page, 'Calendar');
  await expect(calendarDay(page, dates[0])).not.toContainText('Yours');
  await openSection(page, 'Prepare a month');
  await button(page, 'Check again').click();
  await button(page, 'Import 4 puzzles').click();
  await expect(region(page, '4 puzzles imported')).toContainText('dictionary: snorfle');
  await link(page, 'See the calendar').click();
  await expect(calendarDay(page, dates[1])).toContainText('walrus');

  server.nextDay();
  await openSection(page, 'Prepare a month');
  // The same four as they were mended, with one new definition.
  await upload(page, fixture('march-revised.xlsx'));
  await expect(sheetRow(page, 2)).toContainText('Unchanged');
  await button(page, 'Import 1 puzzle').click();
  await expect(region(page, '1 puzzle imported')).toContainText('3 unchanged rows skipped');

  const download = page.waitForEvent('download');
  await link(page, 'Export your puzzles').click();
  const buffer = await readFile(await (await download).path());
  await upload(page, { name: 'export.csv', mimeType: 'text/csv', buffer });
  await expect(page.getByText('Every row is as you have it already.')).toBeVisible();
  await expect(items(page, 'Rows')).toHaveCount(4);

  server.nextDay('12:00', 3);
  const player = await playDefine(server, 'Solver', ['snorfle']);
  expect((await player('/api/define/today')).status).toBe('won');
});

test('a bad file gets its cause, and pasted rows can be refused or left out', async ({ page }) => {
  await openSection(page, 'Prepare a month');
  const csv = (name, buffer) => ({ name, mimeType: 'text/csv', buffer });
  await upload(page, csv('huge.csv', Buffer.alloc(8 * 1024 * 1024 + 1, 'a')));
  await expect(page.getByText('larger than the limit of 8 MiB')).toBeVisible();

  await upload(page, csv('old.csv', Buffer.from('word,definition\nteapot,Café ware', 'latin1')));
  await expect(region(page, 'old.csv')).toContainText(/line 2/i);
  await page.getByLabel('A CSV file’s encoding').selectOption('Western European (Windows)');
  await expect(sheetRow(page, 2)).toContainText('Café ware');
  await button(page, 'Start again').click();

  await pasteCells(page, [cellsOf('walrus'), cellsOf('snorfle'), [...cellsOf('teapot'), 'stray']]);
  await expect(page.getByText('Row 4: it has more cells than the header')).toBeVisible();
  await button(page, 'Go on with the rows below').click();
  await expect(button(page, 'Import 2 puzzles')).toBeVisible();
  await page.getByLabel('Allow words that the dictionary lacks').uncheck();
  await expect(sheetRow(page, 3)).toContainText('To mend');
  await button(page, 'Leave out: Row 3').click();
  await button(page, 'Check again').click();
  await button(page, 'Import 1 puzzle').click();
  await expect(heading(page, '1 puzzle imported')).toBeVisible();
  const { puzzles } = await api(page, '/api/admin/puzzles');
  expect(puzzles.filter(({ own }) => own).map(({ puzzle }) => puzzle.word)).toEqual(['walrus']);
});

test('a day of Define is moved, replaced, edited and previewed, with warnings', async ({
  page,
  server,
}) => {
  const [first, second, third] = [1, 2, 3].map((days) => addDays(server.today, days));
  await importCells(page, [cellsOf('teapot', first), cellsOf('walrus', second)]);
  await openSection(page, 'Calendar');
  await expect(page.getByText('Your own puzzles run out on Thu, Mar 4.')).toBeVisible();

  await openDay(page, first);
  await button(page, 'Move').click();
  await dialog(page).getByLabel('To').selectOption(second);
  await button(page, 'Swap the days').click();
  await expect(page.locator('.headword')).toHaveText('walrus');
  await page.getByLabel('Definition').fill('A whiskered swimmer');
  await button(page, 'Save the wording').click();
  await expect(region(page, 'What players read')).toContainText('A whiskered swimmer');

  await button(page, 'Play a preview').click();
  await expect(dialog(page)).toContainText('A whiskered swimmer');
  await guessInPreview(page, 'qqqzz');
  await expect(dialog(page)).toContainText('not in the dictionary');
  await button(page, 'Pass for the next clue').click();
  await expect(dialog(page)).toContainText('seal, sea cow');
  await guessInPreview(page, 'walrus');
  await expect(heading(page, 'Solved in 2 guesses walrus')).toBeVisible();
  await guessInPreview(page, 'waltz');
  await expect(dialog(page).locator('.bonus-results')).toContainText('Gold');
  await page.keyboard.press('Escape');

  // The preview pinned nothing: the day can still change.
  await button(page, 'Replace').click();
  await page.getByRole('textbox', { name: 'Find a puzzle' }).fill('baco');
  await button(page, 'Use: bacon').click();
  await expect(page.locator('.headword')).toHaveText('bacon');

  await openSection(page, 'Calendar');
  await expect(calendarDay(page, second)).toContainText('teapot');
  await openDay(page, third);
  await button(page, 'Replace').click();
  await button(page, 'Use: teapot').click();
  await expect(page.getByText('This is also the word of Wednesday, March 3')).toBeVisible();
  await openSection(page, 'Calendar');
  await link(page, 'teapot on Mar 4').click();
  await button(page, 'Use the automatic order').click();
  await expect(page.getByText('This word was dealt by the automatic order')).toBeVisible();

  server.nextDay();
  const player = await playDefine(server, 'Solver', ['bacon']);
  expect((await player('/api/define/today')).status).toBe('won');
});

for (const [game, title, word, near] of [
  ['doantu', 'Đoán từ', 'bệnh viện', 'bác sĩ'],
  ['semantle', 'Semantle', 'hospital', 'doctor'],
]) {
  test(`a daily word of ${game} is replaced, previewed and moved`, async ({ page, server }) => {
    const [first, second] = [1, 2].map((days) => addDays(server.today, days));
    await page.getByRole('radio', { name: title }).check();
    await expect(items(page, `Days of ${title}`)).toHaveCount(42);
    await openDay(page, second);
    await button(page, 'Replace').click();
    await page.getByLabel('New word').fill('qqqzz');
    await button(page, 'Use this word').click();
    await expect(dialog(page).locator('.notice .bad')).toBeVisible();
    await page.getByLabel('New word').fill(word);
    await button(page, 'Use this word').click();
    await expect(page.locator('.headword')).toHaveText(word);

    await button(page, 'Play a preview').click();
    await guessInPreview(page, near);
    await expect(items(page, 'Your guesses')).toHaveText([new RegExp(`${near}.*#\\d`)]);
    await guessInPreview(page, word);
    await expect(heading(page, `Solved in 2 guesses ${word}`)).toBeVisible();
    await page.keyboard.press('Escape');

    await button(page, 'Move').click();
    await dialog(page).getByLabel('To').selectOption(first);
    await button(page, 'Swap the days').click();
    await expect(toast(page)).toContainText('has moved to Tue, Mar 2');
    server.nextDay();
    expect((await learnDailyWord(server, game)).target).toBe(word);
  });
}

test('a word is linked to the entry whose neighbours players then have', async ({
  page,
  server,
}) => {
  await importCells(page, [cellsOf('snorfle', addDays(server.today, 1))]);
  await openSection(page, 'Dictionary links');
  await expect(items(page, 'Search results').filter({ hasText: 'snorfle' })).toContainText(
    'No bonus round',
  );
  await link(page, 'snorfle').click();
  await page.getByRole('textbox', { name: 'Search the dictionary' }).fill('sniff');
  await button(page, 'sniff').click();
  await expect(region(page, 'Neighbours of “sniff”')).toBeVisible();
  const guesses = [];
  for (const tier of ['Gold', 'Silver', 'Bronze']) {
    guesses.push(await items(page, tier).first().textContent());
  }
  await button(page, 'Link to “sniff”').click();
  await expect(page.getByText('The bonus round aims at “sniff”.')).toBeVisible();

  server.nextDay();
  const player = await playDefine(server, 'Solver', ['snorfle']);
  const { wordId } = await player('/api/define/today');
  const { playerId } = await player('/api/players/me');
  const tiers = [];
  for (const [index, guess] of guesses.entries()) {
    const body = { wordId, playerId, guess, attemptNumber: index + 1 };
    tiers.push((await player('/api/bonus/check-guess', body)).tier);
  }
  expect(tiers).toEqual(['perfect', 'good', 'average']);
});

test('today’s typo is corrected for players and the archive, and its answer cannot change', async ({
  page,
  otherPage,
  server,
}) => {
  const date = server.today;
  await otherPage.goto('/define');
  await expect(otherPage.locator('.clue')).toHaveCount(1);

  await openDay(page, date);
  await expect(page.getByText('its answer can no longer change')).toBeVisible();
  await expect(page.getByRole('button', { name: /Replace|Move/ })).toHaveCount(0);
  const answer = await page.locator('.headword').textContent();
  await page.getByLabel('Definition').fill('Corrected on the day');
  await button(page, 'Save the wording').click();
  await expect(toast(page)).toContainText('Players see it now');
  await otherPage.reload();
  await expect(otherPage.locator('.clue')).toContainText('Corrected on the day');

  server.nextDay('12:00', 2);
  await openSection(page, 'Calendar');
  await page.getByLabel('Another day').fill(date);
  await button(page, 'Open').click();
  await page.getByLabel('Definition').fill('Corrected afterwards');
  await button(page, 'Save the wording').click();
  await expect(toast(page)).toContainText('Saved');
  await otherPage.goto(`/define?date=${date}`);
  await expect(otherPage.locator('.clue')).toContainText('Corrected afterwards');
  await enter(otherPage, answer);
  await expect(button(otherPage, 'Start Bonus Round')).toBeVisible();
});

test('statistics show players, streaks, how a puzzle fell, and words to allow', async ({
  page,
  server,
}) => {
  const wrong = ['zebra', 'apple', 'river', 'cloud', 'bread', 'stone'];
  await importCells(page, [
    cellsOf('teapot', addDays(server.today, 1)),
    cellsOf('walrus', addDays(server.today, 2)),
  ]);
  server.nextDay();
  const regular = await playDefine(server, 'Regular', ['zebra', 'teapot']);
  await playDefine(server, 'Quick', ['blorple', 'teapot']);
  await playDefine(server, 'Unlucky', ['blorple', ...wrong]);
  await playDefine(server, 'Steady', ['zebra', 'teapot']);
  server.nextDay();
  const { wordId } = await regular('/api/define/today');
  await regular('/api/define/guess', { wordId, guess: 'walrus' });
  await playDefine(server, 'Newcomer', ['walrus']);

  await openSection(page, 'Statistics');
  // The server counts in the background.
  await expect(async () => {
    await page.reload();
    await expect(page.getByRole('definition').first()).toHaveText('2', { timeout: 1000 });
    await expect(items(page, 'Refused words')).toHaveText([/blorple.*2 times/], { timeout: 1000 });
  }).toPass();
  await expect(
    page.getByRole('img', { name: /^Players a day. The most was 4, on March 2/ }),
  ).toBeVisible();
  for (const [title, today] of [
    ['Players a day', ['2', '1', '1']],
    ['Streaks', ['2', '1', '1', '0', '0']],
  ]) {
    await region(page, title).getByText('Show as a table').click();
    const cells = region(page, title).getByRole('row').nth(1).getByRole('cell');
    await expect(cells).toHaveText(['Mar 3, 2027', ...today]);
  }

  await button(page, 'Previous day').click();
  await expect(region(page, 'A day of Define').getByRole('definition')).toHaveText([
    '4',
    '3',
    '75%',
  ]);
  await expect(items(page, 'The clue that it fell to').locator('b')).toHaveText([...'120000']);
  await expect(items(page, 'Commonest wrong guesses').first()).toHaveText('zebra: 3');
  await expect(page.getByRole('main')).not.toContainText(/Regular|Steady|Unlucky/);

  await button(page, 'Allow: blorple').click();
  await expect(toast(page)).toContainText('counts from tomorrow in Define');
  server.nextDay();
  const player = await playDefine(server, 'Later', ['blorple']);
  expect((await player('/api/define/today')).guesses).toMatchObject([{ word: 'blorple' }]);
});
