import { expect, test } from './support/fixtures.js';
import { boardRows, button, heading, link } from './support/play.js';
import {
  GROUPS,
  foundGroups,
  letterRows,
  submitFour,
  turnToKnownPuzzles,
  typeWord,
} from './support/puzzles.js';

test.use({ viewport: { width: 375, height: 553 } });
test.beforeEach(({ server }) => turnToKnownPuzzles(server));

const key = (page, letter) => page.locator('.key').filter({ hasText: new RegExp(`^${letter}$`) });

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true, reducedMotion: 'no-preference' });

  test('Letters fits a small phone, marks a guess, and remembers its keys', async ({ page }) => {
    await page.goto('/letters');
    const tap = async (word) => {
      for (const letter of word) await key(page, letter).tap();
      await button(page, 'Enter').tap();
    };
    await expect(button(page, 'Enter')).toBeInViewport({ ratio: 1 });
    await expect(letterRows(page).first()).toBeInViewport({ ratio: 1 });
    await tap('zzqzz');
    await expect(page.getByText('not in the dictionary')).toBeVisible();
    for (let erased = 0; erased < 5; erased++) await button(page, 'Erase').tap();
    await tap('sheep');
    const marks =
      'S right place, H not in the word, E right place, E right place, P elsewhere in the word';
    await expect(letterRows(page).first()).toHaveAccessibleName(marks);
    await expect(page.locator('#announcer')).toHaveText(marks);
    await page.reload();
    await expect(button(page, 'h, not in the word')).toBeVisible();
    await tap('speed');
    await expect(heading(page, 'Solved in 2 of 6 speed')).toBeVisible();
    await expect(letterRows(page)).toHaveCount(2);
    await page.goto('/letters');
    await expect(button(page, 'Share')).toBeInViewport({ ratio: 1 });
    await page.setViewportSize({ width: 1280, height: 800 });
    await expect(letterRows(page)).toHaveCount(6);
    await expect(page.getByRole('region', { name: 'Guess by guess' })).toContainText('left');
    await expect(boardRows(page)).toHaveCount(1);
    await page.goto('/leaderboards?game=letters');
    await expect(page.getByRole('columnheader', { name: 'Guesses' })).toBeVisible();
  });

  test('Groups fits a small phone, and is won by taps', async ({ page }) => {
    await page.goto('/groups');
    await expect(button(page, 'Submit')).toBeInViewport({ ratio: 1 });
    const order = () => page.getByRole('group', { name: 'Words' }).innerText();
    const before = await order();
    await button(page, 'Shuffle').tap();
    expect(await order()).not.toBe(before);
    for (const [index, [title, words]] of GROUPS.entries()) {
      expect(await page.content()).not.toContain(title);
      for (const word of words) await button(page, word).tap();
      await button(page, 'Submit').tap();
      await expect(foundGroups(page).nth(index)).toContainText(title);
    }
    await expect(heading(page, 'Flawless!')).toBeVisible();
    await expect(page.getByRole('columnheader', { name: 'Mistakes' })).toBeVisible();
  });
});

test('hard mode says what it wants, and a guess whose reply was lost counts once', async ({
  page,
}) => {
  await page.goto('/letters');
  await page.getByLabel('Hard mode').check();
  await page.route('**/guess', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await typeWord(page, 'sheep');
  await button(page, 'Retry').click();
  await expect(letterRows(page).first()).toHaveAccessibleName(/^S right place/);
  await typeWord(page, 'creep');
  await expect(page.getByText('Hard mode: letter 1 must be S.')).toBeVisible();
  await expect(letterRows(page).nth(1)).toHaveAccessibleName('c r e e p');
});

test('Vietnamese is typed with or without its accents', async ({ page }) => {
  await page.goto('/letters');
  await page.getByLabel('Language of the words').selectOption('vi');
  await page.getByLabel('Your guess, of 7 letters').fill('Học sinh');
  await page.keyboard.press('Enter');
  await expect(heading(page, 'học sinh')).toBeVisible();
});

test('Groups is played by the keyboard alone', async ({ page }) => {
  await page.goto('/groups');
  const tiles = page.getByRole('group', { name: 'Words' }).getByRole('button');
  await tiles.first().focus();
  for (const arrow of ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowDown']) {
    await page.keyboard.press(arrow);
    await page.keyboard.press('Space');
  }
  await expect(page.getByRole('button', { pressed: true })).toHaveCount(4);
  await expect(tiles.nth(8)).toBeFocused();
  await button(page, 'Submit').press('Enter');
  await expect(page.getByRole('status').filter({ hasText: /Mistakes left: 3|: / })).not.toHaveCount(
    0,
  );
});

test('a player makes a puzzle, sends its link, and sees how a friend did', async ({
  page,
  otherPage,
}) => {
  await page.goto('/groups');
  await link(page, 'Make a puzzle for a friend').click();
  for (const [index, [title, words]] of GROUPS.entries()) {
    await page.getByLabel(`Title of group ${index + 1}`).fill(`<b>${title}`);
    await page
      .getByLabel(`Words of group ${index + 1}`)
      .fill(words.join(',').replace('odd', 'fig'));
  }
  await button(page, 'Make the puzzle').click();
  await expect(page.getByText('no word may come twice')).toBeVisible();
  await page.getByLabel('Words of group 4').fill(GROUPS[3][1].join(', '));
  await button(page, 'Make the puzzle').click();
  const address = await page.getByLabel('Invitation link').inputValue();

  await otherPage.goto(address);
  await submitFour(otherPage, ['saw', 'drill', 'file', 'eye']);
  for (const [, words] of GROUPS) await submitFour(otherPage, words);
  await expect(heading(otherPage, 'Solved with 1 mistake')).toBeVisible();
  await expect(foundGroups(otherPage).first()).toContainText('<b>Fruit');
  await page.reload();
  await expect(page.getByRole('region', { name: 'How your friends did' })).toContainText(
    'Solved in 5',
  );
  await otherPage.goto('/groups?code=AAAA');
  await expect(heading(otherPage, 'This puzzle is gone')).toBeVisible();
});

test('Enter submits words that the mouse picked, and picks one that the keys reached', async ({
  page,
}) => {
  await page.goto('/groups');
  for (const word of GROUPS[0][1]) await button(page, word).click();
  await page.keyboard.press('Enter');
  await expect(foundGroups(page)).toHaveCount(1);
  await page.getByRole('group', { name: 'Words' }).getByRole('button').first().click();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { pressed: true })).toHaveCount(2);
});

test('the dots of a missed group are clear of its outline', async ({ page }) => {
  await page.goto('/groups');
  for (const word of GROUPS[3][1]) await submitFour(page, ['saw', 'drill', 'fig', word]);
  await expect(heading(page, 'You found 0 of 4')).toBeVisible();
  const gap = await foundGroups(page)
    .last()
    .evaluate(
      (group) =>
        group.querySelector('small').offsetLeft + parseFloat(getComputedStyle(group).outlineOffset),
    );
  expect(gap).toBeGreaterThanOrEqual(6);
});

test('the rules of Letters explain Vietnamese typing only for a Vietnamese word', async ({
  page,
}) => {
  for (const [language, count] of Object.entries({ vi: 1, en: 0 })) {
    await page.goto(`/letters?language=${language}`);
    await button(page, 'How to play').click();
    await expect(page.getByText('Find the word in six guesses. Each must')).toBeVisible();
    await expect(page.getByText('without accents or the space')).toHaveCount(count);
  }
});
