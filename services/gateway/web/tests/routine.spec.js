// The day as one routine, its endings, and the week.

import { SMALL_PHONE, copiedBy, expectInSight, waitUntil } from './support/conditions.js';
import { expect, test } from './support/fixtures.js';
import {
  api,
  boardRows,
  button,
  enter,
  heading,
  link,
  playChallenge,
  skipBonus,
  solveDefine,
  stopChallenge,
  submitInitials,
  submitWords,
} from './support/play.js';
import { GROUPS, submitFour, turnToKnownPuzzles, typeWord } from './support/puzzles.js';
import { giveUp, learnDailyWord, playDaily, signUp } from './support/rounds.js';
import { addDays } from '../public/assets/core/dates.js';
import { isoWeek } from '../public/assets/leaderboards/periods.js';

const MONDAY = 1;
const SATURDAY = 6;

const routine = (page) => page.locator('.routine .tile');
const nextGame = (page) => page.locator('.next-link');
const confetti = (page) => page.locator('.confetti i');

test('the routine has the games of the player’s language, and shows several on a small phone', async ({
  page,
}) => {
  const addresses = () => routine(page).evaluateAll((tiles) => tiles.map((tile) => tile.pathname));
  await page.setViewportSize(SMALL_PHONE);
  await page.goto('/');
  await expect
    .poll(addresses)
    .toEqual(['/letters', '/groups', '/define', '/challenge', '/semantle/daily']);
  await expectInSight(routine(page).nth(2));
  await button(page, 'VI: Tiếng Việt').click();
  await expect.poll(addresses).toEqual(['/letters', '/groups', '/challenge', '/doantu/daily']);
});

test('each ending leads to the next game, and the last to a share of the day', async ({
  page,
  server,
}) => {
  await turnToKnownPuzzles(server);
  const { answer } = await solveDefine(server);
  const endsWell = async () => {
    await expect(page.getByText('1-day streak')).toBeVisible();
    await expect(page.locator('.comparison')).toBeVisible();
  };
  await page.goto('/');
  await expect(page.getByText('0 of 5 played')).toBeVisible();
  await page.locator('.tile[data-next]').click();
  await typeWord(page, 'speed');
  await endsWell();
  await nextGame(page).click();
  for (const [, words] of GROUPS) await submitFour(page, words);
  await endsWell();
  await nextGame(page).click();
  await enter(page, answer);
  await skipBonus(page);
  await endsWell();
  await nextGame(page).click();
  const { score } = await playChallenge(page, server, 2);
  await stopChallenge(page);
  await submitInitials(page, 'ME');
  await endsWell();
  await expect(nextGame(page)).toContainText('Last one for today');
  await nextGame(page).click();
  await giveUp(page);
  const { dayNumber } = await api(page, '/api/info');
  expect((await copiedBy(button(page, 'Share your day'))).split('\n')).toEqual([
    `Wordhall #${dayNumber}: I played 5 of today’s 5 word games`,
    '🔤 Letters: ✓ Solved in 1',
    '🧩 Groups: ✓ No mistakes',
    '📖 Define: ✓ Solved in 1',
    `🐍 Daily Challenge: ✓ ${score} points`,
    '🎯 Daily Semantle: Not solved',
    `${server.url}/`,
  ]);
  await link(page, 'Wordhall').click();
  await expect(page.locator('.hero')).toContainText('That is all for today!');
});

test('a better result gets more confetti, and a revisit or less motion none', async ({
  page,
  otherPage,
  thirdPage,
  server,
}) => {
  await turnToKnownPuzzles(server);
  const piecesFor = async (player, reducedMotion, words) => {
    await player.emulateMedia({ reducedMotion });
    await player.addInitScript(() => {
      window.pieces = 0;
      const count = () => (window.pieces ||= document.querySelectorAll('.confetti i').length);
      new MutationObserver(count).observe(document, { childList: true, subtree: true });
    });
    await player.goto('/letters');
    for (const word of words) await typeWord(player, word);
    await expect(heading(player, 'Solved in')).toBeVisible();
    return player.evaluate(() => window.pieces);
  };
  const quick = await piecesFor(page, 'no-preference', ['speed']);
  const slow = await piecesFor(otherPage, 'no-preference', ['sheep', 'speed']);
  expect(quick).toBeGreaterThan(slow);
  expect(slow).toBeGreaterThan(0);
  await expect(confetti(page)).toHaveCount(0);
  expect(await piecesFor(page, 'no-preference', [])).toBe(0);
  expect(await piecesFor(thirdPage, 'reduce', ['speed'])).toBe(0);
});

test('the spread and the comparison follow the board', async ({ page, server }) => {
  const { target, nearest } = await learnDailyWord(server, 'semantle');
  await page.goto('/semantle/daily');
  await enter(page, target);
  await expect(page.getByText('2 players finished.')).toBeVisible();
  await playDaily(server, 'semantle', 'Late', [nearest[0], target]);
  await expect(page.getByText('3 players finished.')).toBeVisible();
  await expect(page.locator('.comparison')).toHaveText('Nobody has done better.');
});

test('a Challenge is measured against par, and its picture names no word', async ({
  page,
  server,
}) => {
  await page.addInitScript(() => {
    window.painted = [];
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (...values) {
      window.painted.push(values[0]);
      fillText.apply(this, values);
    };
  });
  await page.goto('/challenge');
  const { score, wordHistory } = await playChallenge(page, server, 2);
  await stopChallenge(page);
  const { par } = await api(page, '/api/challenge/today');
  const summary = `${Math.floor((100 * score) / par)}% of par, which is ${par.toLocaleString('en')}`;
  await expect(page.locator('.par')).toHaveText(`Hatchling${summary}`);
  await button(page, 'Skip').click();
  await button(page, 'As a picture').click();
  const download = page.waitForEvent('download');
  await link(page, 'Save the picture').click();
  expect((await download).suggestedFilename()).toMatch(/^challenge-\d+\.png$/);
  const painted = await page.evaluate(() => window.painted);
  expect(painted).toContain(summary);
  expect(
    painted
      .join(' ')
      .split(/\W+/)
      .filter((word) => wordHistory.includes(word)),
  ).toEqual([]);
});

test('yesterday’s best words stand beside today’s Challenge, and its score in the archive', async ({
  page,
  otherPage,
  server,
}) => {
  await signUp(page, 'An');
  const { score } = await submitWords(server, (path, body) => api(page, path, body), 'AN', ['cat']);
  const id = `${server.today}-en`;
  server.nextDay();
  const [best] = (await api(page, `/api/challenge/${id}/recap`)).bestPlays;
  for (const [player, name] of [
    [page, 'you'],
    [otherPage, 'AN'],
  ]) {
    await player.goto('/challenge');
    await expect(player.locator('.best-words li')).toHaveText([
      `${best.word}+${best.points}On turn 1, ${name} played “cat” for ${score}`,
    ]);
  }
  await page.goto('/profile');
  await expect(page.locator('.archive li').first()).toContainText(`${score} points`);
  const dayLink = await link(page.locator('.archive li').first(), 'Define').boundingBox();
  const result = await page.locator('.archive .chip').boundingBox();
  expect(result.y, 'results have a line of their own').toBeGreaterThan(dayLink.y + dayLink.height);
  await page.locator('.archive li').first().getByRole('link', { name: 'Daily Challenge' }).click();
  await expect(heading(page, 'That day’s best words')).toBeVisible();
  await expect(page.locator('.banner')).toContainText('This is a past day.');
});

test('Define says when a wrong guess is near in meaning', async ({ page, server }) => {
  const editor = await server.newOperator('puzzles');
  const cells = { word: 'lantern', definition: 'A portable light' };
  await editor('POST', '/games/define/puzzles', { date: addDays(server.today, 1), cells });
  server.nextDay();
  await page.goto('/define');
  await enter(page, 'lamp');
  await expect(page.getByText('Not it, but near in meaning.')).toBeVisible();
  await expect(page.locator('.clue .chip')).toContainText('lamp near in meaning');
});

test('the week has a race and then a champion, on the site and in a league', async ({
  page,
  server,
}) => {
  server.nextWeekOn(MONDAY);
  await signUp(page, 'An');
  await api(page, '/api/leagues', { name: 'Club' });
  const { target, nearest } = await learnDailyWord(server, 'semantle');
  await playDaily(server, 'semantle', 'Quick', [target]);
  for (const word of [nearest[0], target]) await api(page, '/api/semantle/daily/guess', { word });
  server.nextDay();
  await expect
    .poll(async () => (await api(page, '/api/leaderboards/daily.points.week')).total)
    .toBe(2);
  await page.goto('/');
  const [site, club] = [page.locator('.week').first(), page.locator('.week').nth(1)];
  await expect(site.locator('li')).toHaveText(['1Quick100', /^2An \(you\)\d+$/]);
  await expect(club.locator('li')).toHaveText([/^1An/]);
  await link(page, 'This week in Club').click();
  await expect(page.getByRole('radio', { name: 'Points' })).toBeChecked();
  await expect(boardRows(page)).toHaveText([/^1An you/]);

  const week = `/api/leaderboards/daily.points.${isoWeek(server.today)}`;
  server.nextDay('12:00', 7);
  await expect.poll(async () => (await api(page, week)).isCounting).toBe(false);
  await page.reload();
  await expect(page.locator('.champion')).toContainText('You are last week’s champion!');
  await page.goto('/');
  await expect(site.locator('.champion')).toContainText('Last week’s champion Quick · 100 points');
});

test('no champion is named while Sunday can still be played', async ({ page, server }) => {
  server.nextWeekOn(SATURDAY);
  const { target } = await learnDailyWord(server, 'semantle');
  await playDaily(server, 'semantle', 'Early', [target]);
  server.nextDay();
  const board = `/api/leaderboards/daily.points.${isoWeek(server.today)}`;
  const players = async () => (await api(page, board)).total;
  await expect.poll(players).toBeGreaterThan(0);
  const before = await players();
  await submitWords(server, await server.newPlayer('Late'), 'LA', ['cat']);
  server.nextDay('00:05');
  await page.clock.install();
  await page.goto('/');
  await expect(page.locator('.week')).toContainText('is named once Sunday’s games are counted');
  await expect(page.locator('.champion')).toHaveCount(0);

  server.setTime('00:16');
  await expect.poll(players).toBe(before + 1);
  await expect.poll(async () => (await api(page, board)).isCounting).toBe(false);
  await page.clock.fastForward('00:30');
  await expect(page.locator('.champion')).toContainText('Late');
});

test('a warning stops speaking of the streak once its day has closed', async ({ page, server }) => {
  const { nearest } = await learnDailyWord(server, 'semantle');
  await page.clock.install();
  await page.goto('/semantle/daily');
  await enter(page, nearest[50]);
  await button(page, 'Hint').click();
  await expect(page.getByRole('dialog')).toContainText('without a hint. Your streak is safe.');
  await button(page, 'Cancel').click();
  await waitUntil(page, server, '00:20', 1);
  await expect(page.locator('.banner')).toContainText('This day has closed');
  await button(page, 'Give up').click();
  await expect(page.getByRole('dialog')).toContainText(
    'You will see the word, and the round ends.',
  );
});

test('the boards’ controls leave most of a small phone to the board', async ({ page, server }) => {
  const { target } = await learnDailyWord(server, 'semantle');
  await playDaily(server, 'semantle', 'Quick', [target]);
  await page.setViewportSize(SMALL_PHONE);
  await page.goto('/leaderboards?game=semantle-daily&period=week');
  await expect(page.getByRole('columnheader').last()).toHaveText('Days solved without a hint');
  await expectInSight(page.getByRole('radio', { name: 'Daily Semantle' }));
  expect((await page.locator('.filters').boundingBox()).height).toBeLessThan(
    SMALL_PHONE.height / 4,
  );
});

test('a desktop shows an ending beside its leaderboard', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto('/semantle/daily');
  await giveUp(page);
  await expectInSight(heading(page, 'The word was'));
  const [own, rest] = await page
    .locator('.ending > *')
    .evaluateAll((columns) => columns.map((column) => column.getBoundingClientRect().toJSON()));
  expect(rest.left).toBeGreaterThan(own.right);
});

test('an ending that starts in sight does not scroll a desktop’s header away', async ({
  page,
  server,
}) => {
  await turnToKnownPuzzles(server);
  await page.setViewportSize({ width: 1440, height: 900 });
  await page.goto('/letters');
  for (const word of ['crane', 'sloth', 'erase']) await typeWord(page, word);
  await typeWord(page, 'speed');
  await expect(boardRows(page)).toHaveCount(1);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('an open board of points says when today’s are added', async ({ page }) => {
  const note = page.getByText('Today’s points are added when the day closes.');
  await page.goto('/leaderboards?game=daily.points&period=week');
  await expect(note).toBeVisible();
  await page.getByRole('radio', { name: 'Letters' }).check();
  await expect(note).toHaveCount(0);
});

test('a desktop keeps the last row of the boards’ tabs together', async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await page.goto('/leaderboards');
  const last = await page.locator('.tabs label').last().boundingBox();
  const row = await page.locator('.tabs').boundingBox();
  expect(last.x + last.width).toBeLessThan(row.x + row.width - 10);
});
