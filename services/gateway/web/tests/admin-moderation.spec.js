import {
  addDays,
  audit,
  expect,
  findPlayer,
  items,
  openSection,
  signIn,
  test,
  toast,
} from './support/admin.js';
import { api, button, confirm, heading, link, safeWord, submitWords } from './support/play.js';

test.beforeEach(({ page, server }) => signIn(page, server, 'moderator'));

/** Words that today's challenge takes without a crash. */
async function safeHistory(page, server, count) {
  const wordHistory = [];
  while (wordHistory.length < count) {
    const game = { challengeId: `${server.today}-en`, language: 'en', wordHistory };
    const { board } = await api(page, '/api/challenge/replay', game);
    wordHistory.push(safeWord(board, wordHistory));
  }
  return wordHistory;
}

/** Returns a function that reads the names on today's challenge board. */
const boardOf = (page, server) => async () => {
  const { entries } = await api(page, `/api/leaderboards/challenge.en.${server.today}`);
  return entries.map(({ name }) => name);
};

test('a player is found, renamed, struck, restored and banned', async ({ page, server }) => {
  const player = await server.newPlayer('Loud Name');
  await submitWords(server, player, 'LOU', await safeHistory(page, server, 2));
  const board = boardOf(page, server);
  expect(await board()).toEqual(['LOU']);
  await findPlayer(page, 'lOUD', 'Loud Name');
  await expect(items(page, 'Results')).toHaveText([/initials LOU/]);

  await button(page, 'Rename').click();
  await page.getByLabel('New name').fill('Quiet Name');
  await confirm(page, 'Rename');
  await expect(heading(page, 'Quiet Name')).toBeVisible();
  await expect.poll(board).toEqual(['Quiet Name']);
  await expect(page.getByText('Name locked')).toBeVisible();

  await page.getByRole('button', { name: /^Strike/ }).click();
  await expect(items(page, 'Results')).toContainText('Struck');
  await expect.poll(board).toEqual([]);
  await page.getByRole('button', { name: /^Restore/ }).click();
  await expect.poll(board).toEqual(['Quiet Name']);

  await button(page, 'Ban').click();
  await confirm(page, 'Ban');
  await expect(page.getByText('Banned', { exact: true })).toBeVisible();
  await expect.poll(board).toEqual([]);
  await expect(player('/api/semantle/daily/guess', { word: 'city' })).rejects.toThrow('banned');
  await button(page, 'Lift the ban').click();
  await expect(toast(page)).toContainText('The ban is lifted');
  await expect.poll(board).toEqual(['Quiet Name']);

  await button(page, 'Unlock the name').click();
  await expect(toast(page)).toContainText('can choose a name again');
  await expect(page.getByText('Name locked')).toHaveCount(0);
  await expect(server.newPlayer('Admin')).rejects.toThrow('invalid_name');
});

test('a denied word is refused from tomorrow, also in semantle, until it is lifted', async ({
  page,
  server,
}) => {
  await openSection(page, 'Denied words');
  await page.getByLabel('Words to deny').fill('zebra, walrus');
  await button(page, 'Deny').click();
  await expect(items(page, 'Denied words').locator('b')).toHaveText(['walrus', 'zebra']);

  server.nextDay();
  const player = await server.newPlayer();
  const guess = () => player('/api/semantle/daily/guess', { word: 'zebra' });
  expect((await guess()).outcome).toBe('not_in_vocabulary');
  await button(page, 'Lift: zebra').click();
  await expect(items(page, 'Denied words').locator('b')).toHaveText(['walrus']);
  server.nextDay();
  expect(await guess()).toMatchObject({ guess: { canonical: 'zebra' } });
});

test('a first guess that finds the daily word is flagged, with a reason that fits one game', async ({
  page,
  server,
}) => {
  const editor = await server.newOperator('puzzles');
  await editor('PUT', `/calendar/semantle/${addDays(server.today, 1)}`, { word: 'river' });
  server.nextDay();
  const player = await server.newPlayer('Lucky');
  await player('/api/semantle/daily/guess', { word: 'river' });
  // The result reaches the boards in the background.
  await expect(async () => {
    await page.reload();
    await expect(items(page, 'Flagged results')).toHaveText(
      [/Lucky.*solved in 1 guess.*than luck explains, this once/],
      { timeout: 2000 },
    );
  }).toPass();
});

test.describe('with flagged results held', () => {
  test.use({ settings: { WORDHALL_FLAGGED: 'hold' } });

  test('the queue says why, and a result is passed or struck', async ({ page, server }) => {
    const history = await safeHistory(page, server, 6);
    for (const [name, initials, time] of [
      ['Original', 'ORI', '12:01'],
      ['First copy', 'ONE', '12:02'],
      ['Second copy', 'TWO', '12:03'],
    ]) {
      // Equal scores at one moment would have no fixed order.
      server.setTime(time);
      await submitWords(server, await server.newPlayer(name), initials, history);
    }
    const board = boardOf(page, server);
    await page.reload();
    const queue = items(page, 'Flagged results');
    await expect(queue).toHaveCount(2);
    const copy = queue.filter({ hasText: /^First copy/ });
    await expect(copy).toContainText('It repeats an earlier entry, word for word.');
    await expect(copy).toContainText(`Words: ${history.join(', ')}`);
    await expect(link(copy, 'Original')).toBeVisible();
    await expect(copy).toContainText('Held off the boards');
    expect(await board()).toEqual(['ORI']);
    await audit(page, 'flags');

    await link(page, 'First copy').click();
    await expect(items(page, 'Results')).toContainText('Flagged');
    await page.goBack();
    await page.getByRole('button', { name: /^Pass: First copy/ }).click();
    await expect(queue).toHaveCount(1);
    await page.getByRole('button', { name: /^Strike: Second copy/ }).click();
    await expect(page.getByText('No result is waiting for a look.')).toBeVisible();
    await expect.poll(board).toEqual(['ORI', 'ONE']);
  });
});
