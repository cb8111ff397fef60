import { openSection, signIn } from './support/admin.js';
import {
  OPENING,
  TO_A_WIN,
  bestWord,
  chainOf,
  lastRound,
  links,
  nextWords,
  openRoom,
  playWord,
  skipRound,
} from './support/chains.js';
import {
  SMALL_PHONE,
  copiedBy,
  expectInSight,
  loseNextReply,
  returnTo,
  toast,
} from './support/conditions.js';
import { expect, test } from './support/fixtures.js';
import { api, boardRows, button, confirm, enter, field, heading, link } from './support/play.js';
import { itemsOf, signUp } from './support/rounds.js';

const MARKUP = '<img src=x>';
const prefix = (page) => page.locator('.prefix');
const lives = (page, left) => page.getByRole('img', { name: new RegExp(`^${left} li`) });

test.use({ viewport: SMALL_PHONE });

async function startGame(page, level) {
  await page.goto('/noitu');
  await page.getByRole('radio', { name: level }).check();
  await button(page, 'Start the game').click();
  await expect(lives(page, 3)).toBeVisible();
}

async function chooseOpening(page, word) {
  await page.getByRole('textbox', { name: 'Opening word' }).fill(word);
  await button(page, 'Use this word').click();
}

test('three browsers play a room by its link, round after round', async ({
  page,
  otherPage,
  thirdPage,
  server,
}) => {
  const everybody = [page, otherPage, thirdPage];
  const names = ['An', 'Bình', MARKUP];
  for (const [index, each] of everybody.entries()) await signUp(each, names[index]);
  await page.goto('/noitu');
  await page.getByText('Start from a word of your own').click();
  await chooseOpening(page, 'sinh ghế');
  await expect(page.getByText('Start from a word of two syllables')).toBeVisible();
  await chooseOpening(page, 'học bạ');
  await expect(page.getByText('No word can follow that one.')).toBeVisible();
  await chooseOpening(page, OPENING);
  const invitation = await copiedBy(button(page, 'Invite'));
  await otherPage.goto(invitation);
  await thirdPage.goto(invitation);

  for (const [index, word] of TO_A_WIN.entries()) {
    const [first, second] = word.split(' ');
    for (const each of everybody) await expect(prefix(each)).toHaveText(first);
    await playWord(everybody[index % 3], index % 2 ? word : second);
    if (index === 2) {
      await expect(links(page).locator('bdi')).toHaveText([MARKUP, 'Bình', 'You', 'Opening word']);
    }
  }
  await expect(lastRound(thirdPage)).toContainText('You won with “quan quách”, in a chain of 10');
  await expect(lastRound(page)).toContainText(`${MARKUP} won with “quan quách”`);
  await expect(page.locator('#announcer')).toContainText(`${MARKUP} won`);
  await expectInSight(lastRound(page));

  await playWord(otherPage, await bestWord(server, await chainOf(page)));
  await expect(heading(thirdPage, 'Round 2 · 2 words')).toBeVisible();
  await button(thirdPage, 'Skip').press('Enter');
  await expect(thirdPage.getByText('You can skip if nobody finds a word')).toBeVisible();
  server.setTime('12:02');
  await returnTo(thirdPage);
  await expect(button(thirdPage, 'Skip')).toBeEnabled();
  await skipRound(thirdPage);
  for (const each of everybody) {
    await expect(heading(each, 'Round 3 · 1 word')).toBeVisible();
    await expect(itemsOf(each, 'These would have followed')).toHaveCount(3);
  }

  await link(page, 'This week’s leaderboard').click();
  await expect(page.getByRole('radio', { name: 'Nối từ' })).toBeChecked();
  await expect(boardRows(page)).toHaveText([/<img src=x>.*12/, /Bình.*4/, /An.*3/]);
});

test('Telex survives a live update, and its Enter sends nothing', async ({
  page,
  context,
  server,
}) => {
  const code = await openRoom(page, { word: OPENING });
  const friend = await server.newPlayer('Bình');
  const sent = [];
  page.on('request', (request) => {
    if (request.url().endsWith('/play')) sent.push(request.postDataJSON().word);
  });
  const browser = await context.newCDPSession(page);
  async function compose(...steps) {
    for (const text of steps) {
      const selection = { selectionStart: text.length, selectionEnd: text.length };
      await browser.send('Input.imeSetComposition', { text, ...selection });
      await expect(field(page)).toHaveValue(text);
    }
  }
  async function commitAndPlay(text) {
    await page.keyboard.press('Enter');
    await browser.send('Input.insertText', { text });
    await expect(field(page)).toHaveValue(text);
    await page.keyboard.press('Enter');
  }

  await field(page).focus();
  await compose('n', 'nh', 'nha');
  await friend(`/api/noitu/rooms/${code}/play`, { word: 'sinh viên' });
  await expect(prefix(page)).toHaveText('viên');
  await compose('nhâ', 'nhât', 'nhật');
  await commitAndPlay('nhật');
  await expect(page.getByText('“sinh nhật”: somebody was quicker.')).toBeVisible();
  await compose('chu', 'chư', 'chưc', 'chức');
  await commitAndPlay('chức');
  await expect(links(page).first()).toContainText('viên chức');
  expect(sent).toEqual(['sinh nhật', 'viên chức']);
});

test('each refusal says why, in sight', async ({ page, server }) => {
  await openRoom(page, { word: OPENING });
  async function expectRefusal(typed, reason) {
    await enter(page, typed);
    await expectInSight(page.getByText(reason));
  }
  await expectRefusal('sinh viên giỏi', 'A word has two syllables');
  await expectRefusal('sính lễ', 'it had to start with “sinh”');
  await playWord(page, 'học');
  await expect(page.getByText('Waiting for a friend', { exact: true })).toBeVisible();
  await expectRefusal('tập', 'you cannot follow your own word');

  const code = await openRoom(page, { word: OPENING });
  await (
    await server.newPlayer()
  )(`/api/noitu/rooms/${code}/play`, { word: 'sinh học' });
  await expectRefusal(OPENING, 'already played in this round');
  await expectRefusal('bạ', 'a dead end, and those count only from word 10');
});

test('a skip that was asked about in one round spares the next', async ({ page }) => {
  const code = await openRoom(page, {});
  await button(page, 'Skip').click();
  await api(page, `/api/noitu/rooms/${code}/skip`, {});
  await expect(page.getByText('Round 2 · 1 word')).toBeVisible();
  await confirm(page, 'Skip');
  await expect(page.getByText('The game had already moved on')).toBeVisible();
  expect((await chainOf(page)).round).toBe(2);
});

test('a room whose reply was lost is opened once, and a wrong link says so', async ({ page }) => {
  await page.goto('/noitu');
  await loseNextReply(page, '/api/noitu/rooms');
  await button(page, 'Make a room').click();
  await button(page, 'Retry').click();
  await expect(links(page)).toHaveCount(1);
  expect((await api(page, '/api/players/me/export')).noitu.rooms).toHaveLength(1);
  await page.goto('/noitu/room?code=gone');
  await expect(heading(page, 'This room has closed')).toBeVisible();
});

test('a player beats the easy computer, while a friend watches', async ({
  page,
  otherPage,
  server,
}) => {
  await startGame(page, 'Easy');
  await otherPage.goto(page.url());
  await expect(otherPage.getByText('You are watching')).toBeVisible();
  await expect(field(otherPage)).toHaveCount(0);
  let chain = await chainOf(page);
  while (chain.status === 'playing') {
    ({ chain } = await playWord(page, await bestWord(server, chain)));
  }
  await expect(heading(page, 'You beat the computer!')).toBeFocused();
  await expect(links(page).nth(1)).toContainText('Computer');
  await expect(heading(otherPage, 'This game has ended.')).toBeVisible();
});

test('a player loses to the hard computer, and plays again', async ({ page, server }) => {
  await startGame(page, 'Hard');
  // The computer draws its words, so in one game the player may get stuck before it has won a round.
  let wasCornered = false;
  while (!wasCornered) {
    let chain = await chainOf(page);
    while (chain.status === 'playing') {
      // A word that left the computer little to choose from might win.
      const { word, continuations = 0 } = (await nextWords(server, chain)).at(-1) ?? {};
      const before = chain.lives;
      const reply = await (continuations >= 15 ? playWord(page, word) : skipRound(page));
      ({ chain } = reply.outcome === 'early_dead_end' ? await skipRound(page) : reply);
      await expect(lives(page, chain.lives)).toBeVisible();
      if (chain.lives < before && chain.ending.isWon) {
        wasCornered = true;
        await expect(page.getByRole('main')).toContainText('Nothing follows the computer’s');
      }
    }
    await expect(heading(page, 'Out of lives')).toBeVisible();
    await page.reload();
    await button(page, 'Play again').click();
    await expect(lives(page, 3)).toBeVisible();
  }
  await expect(page.getByText('Against the computer · Hard')).toBeVisible();
});

test('a proposed word counts once an operator accepts it', async ({ page, otherPage, server }) => {
  await openRoom(page, { word: OPENING });
  for (const word of ['sinh bàn', 'sinh ghế']) {
    await playWord(page, word);
    await expectInSight(button(page, 'Propose this word'));
    await button(page, 'Propose this word').click();
    await expect(page.getByText(`The editors will look at “${word}”.`)).toBeVisible();
    await expect(field(page)).toBeFocused();
  }
  await (
    await server.newPlayer()
  )('/api/noitu/proposals', { word: 'sinh ghế' });

  await signIn(otherPage, server, 'editor');
  await openSection(otherPage, 'Proposed words');
  const proposals = itemsOf(otherPage, 'Proposed words');
  await expect(proposals).toHaveText([/sinh ghế.*2 players/, /sinh bàn.*1 player/]);
  await button(otherPage, 'Dismiss: sinh bàn').click();
  await expect(proposals).toHaveCount(1);
  await button(otherPage, 'Accept: sinh ghế').click();
  await expect(toast(otherPage)).toContainText(/counts now in [^.]*Nối từ/);
  await expect(proposals).toHaveCount(0);

  expect((await playWord(page, 'bàn')).outcome).toBe('unknown_word');
  await playWord(page, 'ghế');
  await expect(links(page).first()).toContainText('sinh ghế');
});
