// A round's share has the figures and the emoji of its screen.

import { copiedBy } from './support/conditions.js';
import { expect, test } from './support/fixtures.js';
import { button, enter, heading, openRound } from './support/play.js';
import { guess, itemsOf, learnDailyWord, takeHint } from './support/rounds.js';

/** Each opens a round with a known target, and returns the list of its guesses. */
const ROUNDS = {
  async 'an endless round'(page, server, target) {
    await openRound(page, server, 'semantle', target);
    return itemsOf(page, 'Your guesses');
  },
  async 'a room'(page, server, target) {
    const { code } = await (await server.newPlayer())('/api/semantle/rooms', { word: target });
    await page.goto(`/semantle/room?code=${code}`);
    return itemsOf(page, 'The room’s guesses');
  },
};

/** Such as "🥶2 → 🔥1". */
function countSigns(signs) {
  const count = (sign) => signs.filter((each) => each === sign).length;
  return [...new Set(signs)].map((sign) => `${sign}${count(sign)}`).join(' → ');
}

for (const [kind, open] of Object.entries(ROUNDS)) {
  test(`the share of ${kind} agrees with its screen`, async ({ page, server }) => {
    const { target, nearest } = await learnDailyWord(server, 'semantle');
    const rows = await open(page, server, target);
    await guess(page, 'because', 'whereas', 'although', nearest[700], nearest[300], nearest[80]);
    await takeHint(page);
    await expect(page.getByText('6 guesses · 1 hint')).toBeVisible();
    const warmestFirst = await rows
      .filter({ hasNot: page.getByText('Hint', { exact: true }) })
      .locator('> :last-child')
      .allTextContents();
    expect(warmestFirst).toHaveLength(6);
    expect(new Set(warmestFirst).size).toBeGreaterThanOrEqual(3);

    await enter(page, target);
    await expect(heading(page, 'Found in 7 guesses')).toBeVisible();
    const [, story, signs] = (await copiedBy(button(page, 'Share'))).split('\n');
    expect(story).toBe('✅ Found the secret word on guess 7 · 💡1');
    expect(signs).toBe(countSigns([...warmestFirst.toReversed(), '🎯']));
  });
}
