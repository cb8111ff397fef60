import { copiedBy, returnTo } from './support/conditions.js';
import { expect, test } from './support/fixtures.js';
import { WORDS, api, button, enter, field, heading, link } from './support/play.js';
import {
  giveUp,
  guess,
  itemsOf,
  latest,
  learnDailyWord,
  signUp,
  takeHint,
  watchForWords,
} from './support/rounds.js';

const roomGuesses = (page) => itemsOf(page, 'The room’s guesses');
const players = (page) => itemsOf(page, 'Players');
const MARKUP = '<img src=x>';

async function chooseWord(page, word) {
  await page.getByRole('textbox', { name: 'The secret word' }).fill(word);
  await button(page, 'Use this word').click();
}

test('three browsers play one room on a random word', async ({ page, otherPage, thirdPage }) => {
  const everybody = [page, otherPage, thirdPage];
  const names = ['An', 'Bình', MARKUP];
  for (const [index, each] of everybody.entries()) await signUp(each, names[index]);
  const holds = await watchForWords(otherPage);
  await page.goto('/semantle/room');
  await button(page, 'Make a room').click();
  const invitation = await copiedBy(button(page, 'Invite'));
  await expect(page).toHaveURL(invitation);
  await otherPage.goto(invitation);
  await thirdPage.goto(invitation);
  await expect(players(thirdPage)).toHaveText([/^An Host/]);
  await expect(button(thirdPage, 'Give up')).toHaveCount(0);

  // None of these is ever drawn as a target.
  const words = ['because', 'although', 'whereas'];
  await field(page).fill('half a wo');
  await guess(otherPage, words[1]);
  await guess(thirdPage, words[2]);
  await expect(roomGuesses(page)).toHaveCount(2);
  await expect(field(page)).toHaveValue('half a wo');
  await guess(page, words[0]);
  for (const each of everybody) {
    await expect(players(each).locator('bdi')).toHaveText(names);
    for (const [index, word] of words.entries()) {
      await expect(roomGuesses(each).filter({ hasText: word })).toContainText(names[index]);
    }
  }
  await expect(latest(otherPage).locator('b')).toHaveText([words[1], words[0]]);
  await expect(otherPage.locator('#announcer')).toContainText(`An, ${words[0]}: Position`);
  await enter(otherPage, words[2]);
  await expect(otherPage.getByText('Somebody already tried that word.')).toBeVisible();
  await takeHint(thirdPage);
  await expect(latest(page).getByRole('listitem').last()).toContainText(`Hint ${MARKUP}`);
  const before = await otherPage.evaluate(() => window.received);

  await giveUp(page);
  const target = await page.locator('.headword').textContent();
  for (const each of everybody) await expect(heading(each, `The word was ${target}`)).toBeVisible();
  expect(before).not.toContain(`:"${target}"`);
  expect(await holds(target)).toBe(true);
});

test('three browsers play one room on a word that one of them chose', async ({
  page,
  otherPage,
  thirdPage,
}) => {
  await signUp(page, 'An');
  await signUp(otherPage, 'Bình');
  const holds = await watchForWords(thirdPage);
  await page.goto('/doantu/room');
  await chooseWord(page, 'Bệnh viện');
  await expect(page.getByText('You watch. Your word is bệnh viện')).toBeVisible();
  await expect(page.getByRole('textbox', { name: 'A Vietnamese word' })).toBeHidden();
  const invitation = await page.getByRole('textbox', { name: 'Invitation link' }).inputValue();
  await otherPage.goto(invitation);
  await thirdPage.goto(invitation);
  await expect(thirdPage.getByText('A word chosen by An')).toBeVisible();

  await guess(thirdPage, 'bóng đá');
  await thirdPage.getByRole('textbox', { name: 'Your name' }).fill('Chi');
  await button(thirdPage, 'Save').click();
  await guess(otherPage, 'bác sĩ');
  await expect(roomGuesses(page)).toHaveText([/bác sĩ Bình/, /bóng đá Chi/]);
  await expect(players(page)).toHaveText([/Chose the word/, /Chi 1 guess/, /Bình 1 guess#\d+$/]);
  await expect(roomGuesses(thirdPage)).toHaveCount(2);
  expect(await holds('bệnh viện')).toBe(false);

  await enter(otherPage, 'bệnh viện');
  for (const each of [page, otherPage, thirdPage]) {
    await expect(heading(each, 'Found in 3 guesses bệnh viện')).toBeVisible();
    await expect(each.getByText('Found by Bình')).toBeVisible();
    await expect(button(each, 'Show all 1,000')).toBeVisible();
  }
  expect(await copiedBy(button(page, 'Share'))).not.toContain('code=');
  await link(page, 'Make a new room').click();
  await link(page, 'Back to your last room').click();
  await page.getByText('Who guessed what').click();
  await expect(roomGuesses(page)).toHaveCount(3);
});

test('a word that cannot be chosen is refused beside its field', async ({ page }) => {
  await page.goto('/semantle/room');
  for (const [word, answer] of [
    ['qqqzz', 'nobody could find it'],
    ['fuck', 'could offend other players'],
    ['12 <b>', 'Use letters only.'],
  ]) {
    await chooseWord(page, word);
    await expect(page.locator('form .notice')).toContainText(answer);
  }
  await expect(page).toHaveURL('/semantle/room');
});

test('a room that never was says so', async ({ page }) => {
  for (const code of ['AAAA-AAAA-AAAA', '..', 'a/b?c']) {
    await page.goto(`/doantu/room?code=${encodeURIComponent(code)}`);
    await expect(heading(page, 'This room has closed')).toBeVisible();
  }
  await link(page, 'Make a new room').click();
  await expect(button(page, 'Make a room')).toBeVisible();
});

test('a room that expires under an open page says so', async ({ page, server }) => {
  await page.goto('/semantle/room');
  await button(page, 'Make a room').click();
  await guess(page, 'because');
  server.nextDay('12:00', 14);
  await returnTo(page);
  await expect(heading(page, 'This room has closed')).toBeVisible();
  await link(page, 'Make a new room').click();
  await expect(button(page, 'Make a room')).toBeVisible();
  await expect(link(page, 'Back to your last room')).toHaveCount(0);
});

test('a long list stays unfolded as friends add to it', async ({ page, server }) => {
  const { code } = await (await server.newPlayer())('/api/semantle/rooms', { word: 'doctor' });
  const path = `/api/semantle/rooms/${code}/guess`;
  await signUp(page, 'An');
  for (const word of WORDS.slice(0, 17)) await api(page, path, { word });
  await page.goto(`/semantle/room?code=${code}`);
  await button(page, 'Show 2 more').click();
  await (
    await server.newPlayer('Late')
  )(path, { word: 'nurse' });
  await expect(roomGuesses(page)).toHaveCount(18);
});

test('an ended room lists its colder guesses too', async ({ page, server }) => {
  const { target, nearest } = await learnDailyWord(server, 'semantle');
  const { code } = await (await server.newPlayer())('/api/semantle/rooms', { word: target });
  const path = `/api/semantle/rooms/${code}`;
  await signUp(page, 'An');
  for (const word of [...nearest.slice(100, 210), target]) {
    await api(page, `${path}/guess`, { word });
  }
  const { guessCount } = await api(page, path);
  expect(guessCount).toBeGreaterThan(101);
  await page.goto(`/semantle/room?code=${code}`);
  await page.getByText('Who guessed what').click();
  await button(page, `Show ${guessCount - 100} more`).click();
  await expect(roomGuesses(page)).toHaveCount(guessCount);
  await expect(page.getByRole('button', { name: /^Show \d+ more/ })).toHaveCount(0);
});
