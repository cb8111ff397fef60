// The console offers what players can play, and no other language.

import { expect, menu, openSection, signIn, test, toast } from './support/admin.js';
import { button, link } from './support/play.js';

const ENGLISH_GAMES = ['Define', 'Letters', 'Groups', 'Semantle'];

const gameTabs = (page) => page.getByRole('radiogroup', { name: 'Game' }).locator('label');
const optionsOf = (page, name) => page.getByRole('combobox', { name }).locator('option');

test.describe('on an English-only site', () => {
  test.use({ settings: { WORDHALL_LANGUAGES: 'en' } });

  test('an editor is offered nothing in Vietnamese', async ({ page, server }) => {
    await signIn(page, server, 'editor');
    await expect(gameTabs(page)).toHaveText(ENGLISH_GAMES);
    await expect(link(menu(page), 'Proposed words')).toHaveCount(0);
    await openSection(page, 'Write puzzles');
    await expect(gameTabs(page)).toHaveText(ENGLISH_GAMES);
    await openSection(page, 'Statistics');
    await expect(optionsOf(page, 'Language')).toHaveText(['English']);
  });

  test('nor is a moderator', async ({ page, server }) => {
    await signIn(page, server, 'moderator');
    await openSection(page, 'Denied words');
    await expect(optionsOf(page, 'Language')).toHaveText(['English']);
    await openSection(page, 'Winners');
    const boards = optionsOf(page, 'Board');
    await expect(boards.filter({ hasText: /^(Letters|Points)$/ })).toHaveCount(2);
    await expect(boards.filter({ hasText: /\(vi\)|từ|chữ|nhóm/ })).toHaveCount(0);
  });
});

test.describe('on an English site that picks a Vietnamese game', () => {
  test.use({ settings: { WORDHALL_LANGUAGES: 'en', WORDHALL_GAMES: 'letters,doantu' } });

  test('that game keeps its calendar and its words', async ({ page, server }) => {
    await signIn(page, server, 'owner');
    await expect(gameTabs(page)).toHaveText(['Letters', 'Đoán từ']);
    await openSection(page, 'Denied words');
    await expect(optionsOf(page, 'Language')).toHaveText(['English', 'Vietnamese']);
  });
});

test('a language that the brand leaves out goes with no reload', async ({ page, server }) => {
  await signIn(page, server, 'owner');
  await expect(gameTabs(page)).toHaveCount(7);
  await openSection(page, 'Brand');
  await page.getByRole('checkbox', { name: 'Vietnamese' }).uncheck();
  await button(page, 'Save the brand').click();
  await expect(toast(page)).toContainText('The brand is saved');
  await openSection(page, 'Calendar');
  await expect(gameTabs(page)).toHaveText(ENGLISH_GAMES);
});
