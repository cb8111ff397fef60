import { copiedBy, loseNextReply, returnTo } from './support/conditions.js';
import { expect, test } from './support/fixtures.js';
import {
  api,
  boardRows,
  button,
  enter,
  field,
  heading,
  link,
  playChallenge,
  playedWords,
  stopChallenge,
  submitInitials,
  submitWords,
} from './support/play.js';

const liveHeading = (page) =>
  page.locator('[aria-live="polite"]').filter({ has: page.getByRole('heading') });

test.beforeEach(({ page }) => page.goto('/challenge'));

test('a whole game is submitted, and its practice link opens a duel with the AI', async ({
  page,
  server,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const { score, wordHistory } = await playChallenge(page, server);
  await expect(liveHeading(page)).toContainText(/Challenge complete!|Out of lives/);
  await submitInitials(page, 'đạt');
  await expect(liveHeading(page)).toContainText(
    `${score} points from ${wordHistory.length} words. ĐẠT is ranked #1.`,
  );
  await expect(boardRows(page).getByRole('cell')).toHaveText([
    '1',
    'ĐẠT you',
    score.toLocaleString('en'),
  ]);
  expect(await copiedBy(button(page, 'Share'))).toContain(`\n${server.url}/challenge?language=en`);
  await link(page, 'Practise against the AI').click();
  await expect(page).toHaveURL(/\/duel\?id=/);
  await expect(page.locator('.player-score.opponent')).toContainText('AI · Normal');
});

test('a finished game can be submitted after a reload', async ({ page, server }) => {
  const { score, wordHistory } = await playChallenge(page, server);
  await page.reload();
  await expect(liveHeading(page)).toContainText('You have played this challenge');
  await expect(page.getByRole('img', { name: /The snake’s head/ })).toBeVisible();
  await submitInitials(page, 'AB');
  await expect(liveHeading(page)).toContainText('AB is ranked #1');
  expect((await api(page, '/api/challenge/today')).entry).toMatchObject({ score, wordHistory });

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(playedWords(page)).toHaveCount(wordHistory.length);
  await expect(button(page, 'Submit your score')).toHaveCount(0);
});

test('a skipped score can be submitted from a new tab', async ({ page, context, server }) => {
  await playChallenge(page, server, 2);
  await stopChallenge(page);
  await button(page, 'Skip').click();
  await expect(button(page, 'Submit your score')).toBeFocused();
  await page.close();

  const tab = await context.newPage();
  await tab.goto('/challenge');
  await button(tab, 'Skip').click();
  await button(tab, 'Submit your score').click();
  await expect(tab.getByRole('textbox', { name: 'Initials' })).toHaveAccessibleDescription(
    /^One to three letters or digits/,
  );
  await submitInitials(tab, 'A!');
  await expect(tab.getByText('Initials are one to three letters or digits.')).toBeVisible();
  await submitInitials(tab, 'A1');
  await expect(boardRows(tab)).toHaveText([/A1 you/]);
});

test('at 00:05 today starts empty, and yesterday’s unsent score is still offered', async ({
  page,
  server,
}) => {
  const { score } = await playChallenge(page, server, 2);
  await stopChallenge(page);
  const yesterday = server.today;
  server.nextDay('00:05');
  await page.reload();
  await expect(page.getByText('1/12')).toBeVisible();
  await link(page, 'Submit your score').click();
  await submitInitials(page, 'ZZ');
  await expect(liveHeading(page)).toContainText('ZZ is ranked #1');
  expect((await api(page, `/api/leaderboards/challenge.en.${yesterday}`)).entries).toMatchObject([
    { name: 'ZZ', score },
  ]);
  expect((await api(page, '/api/leaderboards/challenge.en.today')).total).toBe(0);
  await link(page, 'Play today’s puzzle').click();
  await expect(page.getByText('1/12')).toBeVisible();
  await expect(link(page, 'Submit your score')).toHaveCount(0);
});

test('an entry from another device stands', async ({ page, server }) => {
  const { wordHistory } = await playChallenge(page, server, 2);
  await stopChallenge(page);
  await expect(button(page, 'Skip')).toBeVisible();
  await submitWords(server, (path, body) => api(page, path, body), 'ONE', wordHistory);
  await submitInitials(page, 'TWO');
  await expect(boardRows(page)).toHaveText([/ONE you/]);
});

test('once its day has closed, a score is refused in plain words and no longer offered', async ({
  page,
  server,
}) => {
  await playChallenge(page, server, 1);
  await stopChallenge(page);
  server.nextDay('00:20');
  await submitInitials(page, 'ZZ');
  await expect(liveHeading(page)).toContainText('This day has closed');
  await page.goto('/challenge');
  await expect(page.getByText('1/12')).toBeVisible();
  await expect(link(page, 'Submit your score')).toHaveCount(0);
});

test('a lost connection loses neither a word nor a submission', async ({
  page,
  context,
  server,
}) => {
  await playChallenge(page, server, 1);
  await context.setOffline(true);
  await enter(page, 'sea');
  await expect(page.getByText('No connection.')).toBeVisible();
  await expect(field(page)).toHaveValue('sea');
  await context.setOffline(false);
  await button(page, 'Retry').click();
  await expect(playedWords(page)).toHaveCount(2);
  await page.reload();
  await expect(playedWords(page)).toHaveCount(2);

  await stopChallenge(page);
  await loseNextReply(page, '/api/challenge/submit');
  await submitInitials(page, 'NET');
  await button(page, 'Retry').click();
  await expect(boardRows(page)).toHaveText([/NET/]);
});

test('the board previews the path and a crash, and an illegal word costs nothing', async ({
  page,
}) => {
  const { board } = await api(page, '/api/challenge/today');
  await field(page).fill('cat');
  const marked = (kind) =>
    page
      .locator(`.preview .${kind}`)
      .evaluateAll((marks) => marks.map((mark) => Number(mark.dataset.cell)));
  expect(await marked('step')).toEqual([41, 42, 43]);

  // The head's row is free of rocks, so the way to one is along that row and then up or down.
  const row = Math.floor(board.rocks[0] / 9);
  const column = board.rocks[0] % 9;
  const turns = (row < 4 ? 'u' : 'd').repeat(Math.abs(row - 4));
  await field(page).fill('a'.repeat((column + 5) % 9) + turns);
  await expect(page.locator('.path-summary')).toContainText('Crashes at letter');
  expect(board.rocks).toContain((await marked('crash'))[0]);

  for (const [word, refusal] of [
    ['at', 'at least 3 letters'],
    ['qqqzz', 'not in the dictionary'],
  ]) {
    await enter(page, word);
    await expect(page.locator('.notice .bad')).toContainText(refusal);
  }
  await expect(page.getByText('1/12')).toBeVisible();
  await expect(page.getByRole('img', { name: '3 lives' })).toBeVisible();
});

test('each language has a game of its own, and two tabs share one', async ({
  page,
  context,
  server,
}) => {
  const tab = await context.newPage();
  await tab.goto('/challenge');
  await expect(tab.getByText('1/12')).toBeVisible();
  await playChallenge(page, server, 1);
  await returnTo(tab);
  await expect(playedWords(tab)).toHaveCount(1);
  await page.getByRole('combobox', { name: 'Language of the words' }).selectOption('vi');
  await expect(page.getByText('1/12')).toBeVisible();
  await enter(page, 'hòa bình');
  await expect(playedWords(page)).toHaveText([/h(òa|oà) bình/]);
});

test('the forecast promises no path to a word that is too short or too long', async ({ page }) => {
  await field(page).fill('at');
  await expect(page.locator('.path-summary')).toHaveText('At least 3 letters');
  await field(page).fill('a'.repeat(20));
  await expect(page.locator('.path-summary')).toHaveText('At most 12 letters');
});

test('the rules for Vietnamese words have a Vietnamese example', async ({ page }) => {
  await button(page, 'VI: Tiếng Việt').click();
  await expect(heading(page, 'Thử thách ngày')).toBeVisible();
  await button(page, 'Cách chơi').click();
  const rules = page.getByRole('dialog');
  for (const text of ['đ như D, ư như U', 'đủ dấu', 'hai tiếng', '“mưa rào”']) {
    await expect(rules).toContainText(text);
  }
  await expect(rules.locator('.preview')).toHaveText('MUARAO');
});
