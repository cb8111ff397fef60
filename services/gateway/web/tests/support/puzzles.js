// Known puzzles of Letters and Groups, and moves in them.

import { expect } from '@playwright/test';
import { addDays } from '../../public/assets/core/dates.js';
import { button } from './play.js';

export const GROUPS = [
  ['Fruit', ['apple', 'pear', 'pomegranate', 'fig']],
  ['Colours', ['red', 'blue', 'pink', 'sky blue']],
  ['Tools', ['saw', 'drill', 'file', 'screwdriver']],
  ['___ball', ['foot', 'eye', 'snow', 'odd']],
];
export const GROUP_CELLS = Object.fromEntries(
  GROUPS.flatMap(([title, words], index) => [
    [`group${index + 1}`, title],
    [`words${index + 1}`, words.join(', ')],
  ]),
);

/** Turns to the next day, which has `speed`, `học sinh` and GROUPS. */
export async function turnToKnownPuzzles(server) {
  const editor = await server.newOperator('puzzles');
  const date = addDays(server.today, 1);
  await editor('POST', '/games/letters.en/puzzles', { date, cells: { word: 'speed' } });
  await editor('POST', '/games/letters.vi/puzzles', { date, cells: { word: 'học sinh' } });
  await editor('POST', '/games/groups.en/puzzles', { date, cells: GROUP_CELLS });
  server.nextDay();
}

export const letterRows = (page) =>
  page.getByRole('list', { name: 'Your guesses' }).getByRole('listitem');
export const foundGroups = (page) =>
  page.getByRole('list', { name: 'Groups', exact: true }).getByRole('listitem');

/** With a real keyboard. */
export async function typeWord(page, word) {
  await expect(page.getByRole('group', { name: 'Keyboard' })).toBeVisible();
  await expect(page.locator('.notice.busy')).toHaveCount(0);
  await page.keyboard.type(word);
  await page.keyboard.press('Enter');
}

export async function submitFour(page, words) {
  await expect(page.locator('.notice.busy')).toHaveCount(0);
  await button(page, 'Clear').click();
  for (const word of words) await button(page, word).click();
  await button(page, 'Submit').click();
}
