// A magazine's puzzles editor at work, with nothing but a browser.

import {
  addDays,
  audit,
  chooseGame,
  dialog,
  downloadLines,
  items,
  openDay,
  openSection,
  playDefine,
  region,
  signIn,
  toast,
  uploadCsv,
} from './support/admin.js';
import { SETTINGS, article, gameIn, recordCopies, recordEvents } from './support/embed.js';
import { button, enter, heading, link, skipBonus, solveDefine } from './support/play.js';
import { GROUPS, GROUP_CELLS, submitFour, typeWord } from './support/puzzles.js';
import { expect, hostToken, test } from './support/site.js';

test.use({ settings: SETTINGS, viewport: { width: 1280, height: 800 } });

const BYLINE = {
  title: 'Kitchen <b>week</b>',
  author: 'Ada Quill',
  note: 'All of them are on the shelf.',
  link: 'https://magazine.example/kitchen',
};
const TEAPOT = {
  word: 'teapot',
  definition: 'A vessel for a hot drink',
  equivalents: 'kettle, urn',
  sentence: 'Warm the ___ first.',
  etymology: 'From Chinese',
};

const csvOf = (rows) =>
  [Object.keys(rows[0]), ...rows.map(Object.values)]
    .map((cells) => cells.map((cell) => `"${cell}"`).join())
    .join('\n');

const svgFile = (colour, width) => ({
  name: 'picture.svg',
  mimeType: 'image/svg+xml',
  buffer: Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="32"><rect width="${width}" height="32" rx="8" fill="${colour}"/></svg>`,
  ),
});

test('a themed week is published in every daily game, and players see its byline', async ({
  page,
  server,
  newDevice,
}) => {
  const week = (rows) =>
    csvOf(
      rows.map((row, index) => ({ ...row, ...BYLINE, date: addDays(server.today, index + 1) })),
    );
  const words = ['spoon', 'plate', 'whisk', 'knife', 'grill', 'toast', 'bread'];
  await signIn(page, server, 'editor');
  await openSection(page, 'Prepare a month');
  await uploadCsv(page, week([TEAPOT]));
  await button(page, 'Import 1 puzzle').click();
  await expect(heading(page, '1 puzzle imported')).toBeVisible();
  await openSection(page, 'Write puzzles');
  for (const [game, rows] of [
    ['Letters', words.map((word) => ({ word }))],
    ['Groups', [GROUP_CELLS]],
    ['Semantle', [{ word: 'sourdough', hints: 'oven, bread' }]],
    ['Đoán từ', [{ word: 'nhà bếp' }]],
  ]) {
    await chooseGame(page, game);
    await uploadCsv(page, week(rows));
    await expect(page.getByText(`${rows.length} to be added.`)).toBeVisible();
    await page.getByRole('button', { name: /^Import \d/ }).click();
    await expect(items(page, 'Search results')).toHaveCount(rows.length);
  }

  server.nextDay();
  const reader = await newDevice({ viewport: { width: 375, height: 740 } });
  for (const [path, win] of Object.entries({
    define: () => enter(reader, 'teapot').then(() => skipBonus(reader)),
    letters: () => typeWord(reader, 'spoon'),
    async groups() {
      for (const [, four] of GROUPS) await submitFour(reader, four);
    },
    'semantle/daily': () => enter(reader, 'sourdough'),
    'doantu/daily': () => enter(reader, 'nhà bếp'),
  })) {
    await reader.goto(`/${path}`);
    for (const text of [BYLINE.title, 'By Ada Quill', BYLINE.note]) {
      await expect(reader.getByText(text)).toBeVisible();
    }
    const closing = link(reader, 'Read more at magazine.example');
    await expect(closing).toHaveCount(0);
    await win();
    await expect(closing).toHaveAttribute('href', BYLINE.link);
    if (['letters', 'define'].includes(path)) await audit(reader, `byline in ${path}`);
  }
});

test('a puzzle is put in an article, and is still there a month later', async ({
  page,
  server,
  host,
  newDevice,
}) => {
  const copies = await recordCopies(page);
  const { answer } = await solveDefine(server);
  const date = server.today;
  await signIn(page, server, 'editor');
  await openDay(page, date);
  await button(page, 'Copy the tag').click();
  await button(dialog(page), 'Copy').click();
  await button(dialog(page), 'Close').click();
  await openSection(page, 'Write puzzles');
  await chooseGame(page, 'Define');
  await button(page, 'New puzzle without a day').click();
  for (const [name, text] of Object.entries({ ...TEAPOT, ...BYLINE })) {
    await dialog(page).locator(`[name=${name}]`).fill(text);
  }
  await button(page, 'Make its link').click();
  await button(dialog(page), 'Copy').click();
  await audit(page, 'tag');
  await expect(dialog(page).locator('code')).toHaveCSS('text-align', 'start');
  await expect.poll(() => copies).toHaveLength(2);
  const [, code] = copies[1].match(/data-code="(.+?)"/);

  server.nextDay('12:00', 31);
  const reader = await newDevice({ viewport: { width: 600, height: 900 } });
  const [events, shares] = [await recordEvents(reader), await recordCopies(reader)];
  const canonical = '<link rel="canonical" href="/kitchen">';
  const address = host.publish('/kitchen', canonical + article(copies.join('')));
  await reader.goto(`${address}?reader=secret`);
  await expect(reader.locator('iframe')).toHaveCount(2);
  for (const [index, word, puzzle] of [
    [0, answer, { game: 'define', puzzle: date, date }],
    [1, 'teapot', { game: 'define', puzzle: code, code }],
  ]) {
    const game = await gameIn(reader, index);
    await enter(game, word);
    await skipBonus(game);
    await button(game, 'Share').click();
    const ended = { ...puzzle, result: { won: true, guesses: 1 } };
    await expect
      .poll(() => events.slice(3 * index))
      .toEqual([
        ['wordhall:start', puzzle],
        ['wordhall:finish', ended],
        ['wordhall:share', ended],
      ]);
    await expect.poll(() => shares[index]?.split('\n').at(-1)).toBe(address);
    expect(shares[index]).not.toContain(server.url);
    expect((await game.locator('body').boundingBox()).height).toBeLessThan(720);
  }
  await expect((await gameIn(reader, 1)).getByText(BYLINE.title)).toBeVisible();
});

test('the site is branded with a live preview, and with no restart', async ({
  page,
  server,
  newDevice,
}) => {
  await signIn(page, server, 'owner');
  await openSection(page, 'Brand');
  const [light, dark] = ['light', 'dark'].map((theme) =>
    page.getByRole('group', { name: `In the ${theme}` }),
  );
  await expect(page.getByLabel('Site name')).toHaveValue('Wordhall');
  await page.getByLabel('Site name').fill('The Quill');
  await page.getByLabel('Colour', { exact: true }).fill('no colour');
  await expect(region(page, 'Preview')).toContainText('it is not an opaque CSS colour');
  await page.getByLabel('Colour', { exact: true }).fill('#8a1538');
  await page.getByLabel('Logo', { exact: true }).setInputFiles(svgFile('#8a1538', 32));
  await page.getByLabel('Logo in the dark', { exact: true }).setInputFiles(svgFile('#fff', 32));
  await page.getByLabel('Name of Groups in English').fill('Foursomes');
  const games = items(page, 'Games');
  while (!(await games.first().textContent()).includes('Groups')) {
    await button(page, 'Move up: Groups').press('Enter');
  }
  await page.getByRole('checkbox', { name: 'Vietnamese' }).uncheck();
  await expect(light.getByRole('listitem').first()).toHaveText('Foursomes');
  await expect(light).not.toContainText('Đoán từ');
  await expect(light.getByText('Foursomes')).toHaveCSS('color', 'rgb(138, 21, 56)');
  await expect(dark).toContainText('The Quill');
  await page.reload();
  await expect(dark).toContainText('The Quill');
  await audit(page, 'brand');

  const reader = await newDevice({ locale: 'vi', viewport: { width: 1280, height: 800 } });
  await reader.goto('/');
  const brand = reader.locator('.brand');
  await expect(brand).toHaveText('Wordhall');
  await button(page, 'Save the brand').click();
  await expect(toast(page)).toContainText('The brand is saved');
  await reader.reload();
  await expect(brand).toHaveAccessibleName('The Quill');
  await expect(
    reader.getByRole('banner').getByRole('navigation').getByRole('link').first(),
  ).toHaveText('Foursomes');
  await expect(brand.locator('img:visible')).toHaveAttribute('src', '/site/logo');
  await reader.emulateMedia({ colorScheme: 'dark' });
  await expect(brand.locator('img:visible')).toHaveAttribute('src', '/site/darkLogo');
  await expect(link(reader.getByRole('main'), 'Profile')).toHaveCSS('color', 'rgb(204, 152, 167)');
  for (const path of ['/', '/letters', '/challenge', '/duel', '/leaderboards', '/profile']) {
    await reader.goto(path);
    await expect(reader.locator('main h1')).toBeVisible();
    await expect(reader.locator('body')).not.toContainText(
      /Tiếng Việt|Vietnamese|Đoán từ|Nối từ|\bVI\b/,
    );
  }

  await page.getByLabel('Wordmark', { exact: true }).setInputFiles(svgFile('#222', 140));
  await expect(light.getByRole('img', { name: 'The Quill' })).toBeVisible();
  await button(page, 'Save the brand').click();
  await expect(toast(page)).toContainText('The brand is saved');
  await reader.goto('/');
  await expect(brand.locator('img:visible')).toHaveAttribute('src', '/site/wordmark');
  await expect(brand).toHaveAccessibleName('The Quill');
  await expect(brand).toHaveText('');
  await audit(reader, 'branded home');
});

test('the week’s prize is awarded, after a winner is struck', async ({
  page,
  server,
  newDevice,
}) => {
  const { answer, wrong } = await solveDefine(server);
  const date = server.today;
  await playDefine(server, 'Runner-up', [wrong[0], wrong[1], wrong[2], answer]);
  const reader = await newDevice();
  await reader.goto(`/define#sso=${await hostToken(server, { sub: 'account-77', name: 'Lan' })}`);
  await enter(reader, wrong[0]);
  await expect(reader.getByText('5 guesses left')).toBeVisible();
  await enter(reader, answer);
  await skipBonus(reader);
  await expect(button(reader, 'Share')).toBeVisible();

  server.nextDay('12:00', 7);
  await signIn(page, server, 'moderator');
  await openSection(page, 'Winners');
  await expect(page.getByText('Nobody is on this board.')).toBeVisible();
  await page.getByLabel('A day in the period').fill(date);
  await button(page, 'Show').click();
  const winners = page.getByRole('list', { name: 'Winners' }).locator('> li');
  await expect(heading(page, 'Points, Mar 1 to Mar 7, 2027')).toBeVisible();
  // Points are awarded in the background.
  await expect(async () => {
    await page.reload();
    await expect(winners).toContainText([/1\. Scout/, /2\. Lan.*account-77/, /3\. Runner-up/], {
      timeout: 2000,
    });
  }).toPass();
  await expect(items(page, 'Games of Scout').filter({ hasText: /^Define/ })).toContainText(
    /solved in 1 guess.*just been shown the answer/,
  );
  await audit(page, 'winners');
  await winners
    .first()
    .getByRole('button', { name: /^Strike: Define/ })
    .dblclick();
  await expect(winners.first()).toContainText(/1\. Lan/, { timeout: 40_000 });
  const [headings, first] = await downloadLines(page, 'Export as CSV');
  expect(headings).toContain('hostId');
  expect(first).toMatch(/^1,Lan,.*,account-77,/);
});

test('a report has each puzzle’s figures and the players, as charts and as CSV', async ({
  page,
  server,
  newDevice,
}) => {
  const { answer, wrong } = await solveDefine(server);
  const date = server.today;
  await playDefine(server, 'Quitter', [wrong[0]]);
  const reader = await newDevice();
  await recordCopies(reader);
  await reader.goto('/define');
  await enter(reader, wrong[0]);
  await expect(reader.getByText('5 guesses left')).toBeVisible();
  await enter(reader, answer);
  await skipBonus(reader);
  const counted = reader.waitForResponse('**/api/shares');
  await button(reader, 'Share').click();
  expect((await counted).status()).toBe(204);
  server.nextDay('12:00', 3);
  await reader.goto('/define');
  await enter(reader, (await solveDefine(server)).answer);
  await skipBonus(reader);

  await signIn(page, server, 'editor');
  await openSection(page, 'Reports');
  // Players are counted in the background, and in no fixed order.
  await expect(async () => {
    await page.reload();
    await expect(
      page.getByRole('img', { name: /^Players a month. The most was 5, in March/ }),
    ).toBeVisible({ timeout: 2000 });
    expect(await downloadLines(page, 'Players as CSV')).toContainEqual(
      expect.stringMatching(`^${server.today},3,1,`),
    );
  }).toPass();
  const row = page
    .getByRole('table', { name: 'Puzzles' })
    .getByRole('row', { name: /^Mar 1 Define/ });
  await expect(row.getByRole('cell')).toHaveText([
    'Mar 1',
    'Define',
    answer,
    '4',
    '3',
    '2',
    '1',
    '0 s',
  ]);
  for (const name of [/^Games a day/, /^Players a day/]) {
    await expect(page.getByRole('img', { name })).toBeVisible();
  }
  await audit(page, 'reports');
  const games = await downloadLines(page, 'Games as CSV');
  expect(games).toContainEqual(expect.stringMatching(`^${date},define,4,3,2,\\d+,1,${answer}$`));
  expect(games.join()).not.toContain('Scout');
});
