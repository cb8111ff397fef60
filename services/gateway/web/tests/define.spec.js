import { copiedBy, loseNextReply, retryAndCatchUp } from './support/conditions.js';
import { expect, test } from './support/fixtures.js';
import {
  api,
  boardRows,
  button,
  enter,
  field,
  heading,
  link,
  skipBonus,
  solveDefine,
} from './support/play.js';

const boxes = (page) => page.getByRole('list', { name: 'Clues' }).getByRole('listitem');
const clues = (page) => page.locator('.open-clues .clue');

test('clues open in turn, and an early win leads through the bonus round to the summary', async ({
  page,
  server,
}) => {
  const { answer, neighbours, far, wrong } = await solveDefine(server);
  await page.goto('/define');
  await expect(clues(page)).toHaveCount(1);
  await enter(page, wrong[0]);
  await expect(clues(page)).toHaveCount(2);
  await button(page, 'Pass for the next clue').click();
  await expect(clues(page).last()).toHaveText(`First letter${answer[0].toUpperCase()}`);
  await enter(page, answer);

  await expect(heading(page, '🎉 Bonus Round Unlocked!')).toBeVisible();
  await button(page, 'Start Bonus Round').click();
  await expect(heading(page, 'Attempt 1 of 3')).toBeVisible();
  await expect(boxes(page)).toHaveText([
    /wrong|close/,
    /passed/,
    /correct/,
    /bonus attempt/,
    /bonus attempt/,
    /bonus attempt/,
  ]);
  await enter(page, answer);
  await expect(page.getByText('That is the word itself')).toBeVisible();
  await enter(page, neighbours[0]);
  await expect(heading(page, 'Attempt 2 of 3')).toBeVisible();
  await enter(page, far);
  await expect(heading(page, 'Attempt 3 of 3')).toBeVisible();

  await page.reload();
  await expect(page.locator('.bonus-results li')).toHaveText([/Gold.*\+100/, /Miss.*\+0/]);
  await button(page, 'Hint (half points)').click();
  await expect(
    page.getByText(/A gold word starts with “.+”. This attempt scores half/),
  ).toBeVisible();
  await enter(page, neighbours[1]);
  await button(page, 'Finish').click();

  await expect(page.locator('.total')).toHaveText('Total: 150 points');
  await expect(page.locator('.neighbours .found')).toHaveCount(2);
  await expect(boardRows(page).filter({ hasText: 'you' }).getByRole('cell')).toHaveText([
    '2',
    /you/,
    '3',
    '150',
  ]);
  await page.goto('/');
  await expect(page.getByRole('link', { name: /^Define/ })).toContainText(
    /Solved in 3.*1-day streak/,
  );
});

test('the bonus round can be skipped, and the shared text names no word', async ({
  page,
  server,
}) => {
  const { answer } = await solveDefine(server);
  await page.goto('/define');
  await enter(page, answer);
  await skipBonus(page);
  const { dayNumber } = await api(page, '/api/info');
  expect(await copiedBy(button(page, 'Share'))).toBe(
    `Wordhall Define #${dayNumber}\n📖 Got the word on clue 1 of 6\n🟩⬜⬜⬜⬜⬜\n${server.url}/define`,
  );
  await page.reload();
  await expect(heading(page, `Solved in 1 guess ${answer}`)).toBeVisible();
});

test('unknown and repeated words cost nothing, and six misses show the answer', async ({
  page,
  server,
}) => {
  const { answer, wrong } = await solveDefine(server);
  await page.goto('/define');
  await enter(page, 'qqqzz');
  await expect(page.getByText('That word is not in the dictionary.')).toBeVisible();
  await expect(field(page)).toHaveValue('qqqzz');
  await enter(page, wrong[0]);
  await enter(page, wrong[0]);
  await expect(page.getByText('You already tried that word.')).toBeVisible();
  await expect(page.getByText('5 guesses left')).toBeVisible();
  for (const word of wrong.slice(1, 6)) await enter(page, word);
  await expect(heading(page, `Not this time. The word was ${answer}`)).toBeVisible();
});

test('a pass whose reply is lost does not swallow a later one', async ({ page, server }) => {
  const { wrong } = await solveDefine(server);
  await page.goto('/define');
  await loseNextReply(page, '/api/define/pass');
  await button(page, 'Pass for the next clue').click();
  await expect(button(page, 'Retry')).toBeVisible();
  await enter(page, wrong[0]);
  await expect(page.getByText('5 guesses left')).toBeVisible();
  await enter(page, wrong[0]);
  await expect(page.getByText('4 guesses left')).toBeVisible();
  await button(page, 'Pass for the next clue').click();
  await expect(page.getByText('3 guesses left')).toBeVisible();
});

test('a move whose reply is lost counts once after a retry', async ({ page, server }) => {
  const { answer, neighbours } = await solveDefine(server);
  await page.goto('/define');
  await loseNextReply(page, '/api/define/pass');
  await button(page, 'Pass for the next clue').click();
  await retryAndCatchUp(page, '/api/define/days/*');
  await expect(page.getByText('5 guesses left')).toBeVisible();

  await loseNextReply(page, '/api/define/guess');
  await enter(page, answer);
  await retryAndCatchUp(page, '/api/define/days/*');
  await button(page, 'Start Bonus Round').click();
  await loseNextReply(page, '/api/bonus/check-guess');
  await enter(page, neighbours[0]);
  await button(page, 'Retry').click();
  await expect(heading(page, 'Attempt 2 of 4')).toBeVisible();
  expect((await api(page, '/api/define/today')).bonusRound).toMatchObject({
    completed: 1,
    totalPoints: 100,
  });
});

test('the archive starts with yesterday and its year, and a past day is unranked', async ({
  page,
  server,
}) => {
  const { answer } = await solveDefine(server);
  const date = server.today;
  server.nextDay();
  await page.goto('/profile');
  const newest = page.getByRole('region', { name: 'Past days' }).getByRole('listitem').first();
  await expect(newest).toContainText(
    new Date(date).toLocaleDateString('en', { dateStyle: 'medium', timeZone: 'UTC' }),
  );
  await link(newest, 'Define').click();
  await expect(page.getByText('Past day · unranked')).toBeVisible();
  await enter(page, answer);
  await skipBonus(page);
  await expect(boardRows(page)).toHaveText([/Scout/]);
  await link(page, 'Play today’s puzzle').click();
  await expect(page.getByText('6 guesses left')).toBeVisible();
});

test('skipping the bonus round says what is given up, and asks', async ({ page, server }) => {
  const { answer } = await solveDefine(server);
  await page.goto('/define');
  await enter(page, answer);
  await button(page, 'Start Bonus Round').click();
  await button(page, 'Skip the rest').click();
  await expect(page.getByRole('dialog')).toContainText('You give up 5 unused attempts');
  await button(page, 'Cancel').click();
  await expect(heading(page, 'Attempt 1 of 5')).toBeVisible();
  expect((await api(page, '/api/define/today')).bonusRound.over).toBe(false);
});

test('“close” is explained in the rules, and when a guess earns it', async ({ page }) => {
  await page.goto('/define');
  await button(page, 'How to play').click();
  await expect(page.getByRole('dialog')).toContainText(/close .* one letter away/);
  await button(page, 'Let’s play').click();
  // Which words are close depends on the day's answer.
  await page.route('**/guess', async (route) => {
    const json = await (await route.fetch()).json();
    json.game.guesses[0].close = true;
    await route.fulfill({ json });
  });
  await enter(page, 'because');
  await expect(page.getByText(/^Close! .* one letter away/)).toBeVisible();
});

test('a finished bonus round asks for no more words, and its ending leads to past days', async ({
  page,
  server,
}) => {
  const { answer, neighbours, wrong } = await solveDefine(server);
  await page.goto('/define');
  for (const word of [...wrong.slice(0, 4), answer]) await enter(page, word);
  await button(page, 'Start Bonus Round').click();
  const task = page.getByText('Guess a word close in the dictionary to');
  await expect(task).toBeVisible();
  await enter(page, neighbours[0]);
  await expect(button(page, 'Finish')).toBeVisible();
  await expect(task).toBeHidden();
  await button(page, 'Finish').click();
  await link(page, 'Past days').click();
  await expect(page.getByRole('region', { name: 'Past days' })).toBeVisible();
});
