import { readFileSync } from 'node:fs';
import { baseLetters, asSeenByOpponent, steer } from '../public/assets/snake/step.js';
import { expect, test } from './support/fixtures.js';
import { enter, field, playedWords } from './support/play.js';

/** Generated from the rules crate, whose own tests keep the file current. */
const VECTORS = JSON.parse(readFileSync(new URL('snake-vectors.json', import.meta.url), 'utf8'));

test('the preview steps as the rules do', () => {
  const previewed = VECTORS.map(({ board, letters }) => {
    const { snake, heading, steps, crash } = steer(board, letters);
    const apples = steps.filter((step) => step.eats).length;
    return {
      board,
      letters,
      after: { snake, heading },
      apples,
      steps: steps.length,
      crashed: crash !== undefined,
    };
  });
  expect(previewed).toEqual(VECTORS);
  expect(new Set(VECTORS.map(({ crashed, apples }) => `${crashed} ${apples > 0}`)).size).toBe(4);
});

test('an opponent’s heading can be read from its body', () => {
  const boards = VECTORS.map(({ board }) => board).filter(({ opponent }) => opponent.length > 0);
  expect(boards.length).toBeGreaterThan(0);
  expect(boards.map((board) => asSeenByOpponent(asSeenByOpponent(board)))).toEqual(boards);
});

test('an accented letter steers as its base letter, and a space is no move', () => {
  for (const word of ['Đường lữ', 'Ðường_lữ'.normalize('NFD')]) {
    expect(baseLetters(word).join('')).toBe('duonglu');
  }
});

test('a language with steering letters of its own is steered by them alone', () => {
  const cells = { snake: [40, 39, 38], apples: [], rocks: [], opponent: [] };
  const board = { ...cells, heading: 'right', steering: 'внлп' };
  expect(steer(board, 'Нога').heading).toBe('down');
  expect(steer(board, 'dud').heading).toBe('right');
});

for (const [reducedMotion, slides] of [
  ['no-preference', true],
  ['reduce', false],
]) {
  test(`with motion set to ${reducedMotion} the snake ${slides ? 'slides' : 'jumps'} to its place`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await page.goto('/challenge');
    await page.locator('.board').evaluate((board) => {
      const observer = new MutationObserver(
        () => (window.hasSlid ||= board.classList.contains('moving')),
      );
      observer.observe(board, { attributes: true });
    });
    await enter(page, 'cat');
    await expect(playedWords(page)).toHaveCount(1);
    await expect(
      page.getByRole('img', { name: /head is at row 5 column 8, heading right/ }),
    ).toBeVisible();
    expect(await page.evaluate(() => window.hasSlid)).toBe(slides);
  });
}

test('above a phone’s keyboard, the whole board and the field are in sight', async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 400 });
  await page.goto('/challenge');
  await field(page).evaluate((input) => input.scrollIntoView({ block: 'center' }));
  await field(page).pressSequentially('c');
  await expect(page.locator('.board')).toBeInViewport({ ratio: 1 });
  await expect(field(page)).toBeInViewport({ ratio: 1 });
});
