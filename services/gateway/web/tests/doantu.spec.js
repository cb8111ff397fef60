import { copiedBy, holdNextRequest, loseNextReply } from './support/conditions.js';
import { expect, test } from './support/fixtures.js';
import {
  WORDS,
  api,
  button,
  confirm,
  enter,
  field,
  heading,
  link,
  openRound,
} from './support/play.js';
import { guess, guesses, itemsOf, latest, signUp } from './support/rounds.js';

test('Doantu sorts guesses by warmth, pins the latest, and ends on the target', async ({
  page,
  server,
}) => {
  await openRound(page, server, 'doantu', 'bệnh viện');
  for (const word of ['con mèo', 'bác sĩ', 'bóng đá']) await enter(page, word);
  await expect(latest(page)).toContainText('bóng đá');
  const round = await api(page, '/api/doantu');
  await expect(guesses(page).locator('b')).toHaveText(round.guesses.map((word) => word.canonical));
  await expect(guesses(page).first()).toContainText(
    `#${round.guesses[0].position} Warmth ${round.guesses[0].warmth}`,
  );

  await enter(page, 'bác sỹ');
  await expect(page.getByText('You already tried that word.')).toBeVisible();
  await enter(page, 'qqqzz');
  await expect(page.getByText('The game does not know that word.')).toBeVisible();
  await page.goto('/');
  await page.getByRole('link', { name: /3 guesses so far/ }).click();
  await enter(page, 'Bệnh viện'.normalize('NFD'));
  await expect(heading(page, 'Found in 4 guesses bệnh viện')).toBeVisible();
  await button(page, 'Statistics').click();
  await expect(page.getByRole('dialog').getByRole('definition')).toHaveText(['1', '1', '4', '4']);
  await page.goto('/');
  await expect(page.getByRole('link', { name: /^Đoán từ/ }).locator('.state')).toHaveText(
    '1 solved',
  );
});

test('semantle folds a long list, gives a hint, and can be given up', async ({ page, server }) => {
  await openRound(page, server, 'semantle', 'doctor');
  for (const word of WORDS.slice(0, 17)) await api(page, '/api/semantle/guess', { word });
  await page.reload();
  await expect(guesses(page)).toHaveCount(15);
  await button(page, 'Show 2 more').click();
  await expect(guesses(page)).toHaveCount(17);

  await button(page, 'Hint').click();
  await confirm(page, 'Take a hint');
  await expect(latest(page)).toContainText(/Hint.*#\d+/);
  await expect(guesses(page)).toHaveCount(18);
  await button(page, 'Give up').click();
  await confirm(page, 'Give up');
  await expect(heading(page, 'The word was doctor')).toBeVisible();
  await expect(
    page.getByRole('list', { name: 'The nearest words' }).getByRole('listitem'),
  ).toHaveCount(20);
  await button(page, 'Play again').click();
  await expect(page.getByText('0 guesses')).toBeVisible();
});

test('even cold guesses have a position, and bars that tell them apart', async ({
  page,
  server,
}) => {
  await openRound(page, server, 'semantle', 'doctor');
  await guess(page, 'nurse', 'granite', 'cloud', 'teacher', 'triangle');
  const { guesses: words } = await api(page, '/api/semantle');
  expect(words.at(-1).position).toBeGreaterThan(1000);
  await expect(guesses(page).locator('.position')).toHaveText(
    words.map(({ position }) => `Position #${position.toLocaleString('en')}`),
  );
  const widths = await guesses(page)
    .locator('.bar')
    .evaluateAll((bars) => bars.map((bar) => parseFloat(bar.style.width)));
  expect(widths).toEqual([...new Set(widths)].sort((first, second) => second - first));
  expect(widths.at(-1)).toBeGreaterThan(0);
  await enter(page, 'doctor');
  await expect(page.getByRole('img', { name: /6 moves/ })).toBeVisible();
  await expect(itemsOf(page, 'The nearest words').filter({ hasText: 'Guessed' })).toContainText([
    'nurse',
  ]);
});

test('a guess without a position is shown as beyond the first 1,000', async ({ page, server }) => {
  await page.route('**/api/semantle/guess', async (route) => {
    const reply = await (await route.fetch()).text();
    await route.fulfill({
      json: JSON.parse(reply, (key, value) => (key === 'position' ? undefined : value)),
    });
  });
  await openRound(page, server, 'semantle', 'doctor');
  await guess(page, 'granite');
  await expect(latest(page)).toContainText('Position 1,000+');
});

for (const [kind, address] of Object.entries({
  'an endless round': () => '/doantu',
  'the daily round': () => '/doantu/daily',
  'a room': async (page) => `/doantu/room?code=${(await api(page, '/api/doantu/rooms', {})).code}`,
})) {
  test(`in ${kind}, a word without its accents offers them, by keyboard too`, async ({ page }) => {
    await signUp(page);
    await page.goto(await address(page));
    await enter(page, 'gia dinh');
    const offer = page.getByRole('group', { name: 'Did you mean' });
    await expect(offer.getByRole('button').first()).toHaveText('gia đình');
    await expect(page.getByText('The game does not know that word.')).toBeVisible();
    for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
    // Once in a long while it is the very word.
    await expect(latest(page).or(page.locator('.headword'))).toContainText('gia đình');
    await expect(offer).toHaveCount(0);
    await expect(page.getByRole('textbox', { name: 'A Vietnamese word' })).toHaveValue('');
  });
}

test('the same thing by another name is told so, and does not win', async ({ page, server }) => {
  await openRound(page, server, 'doantu', 'ô tô');
  await guess(page, 'xe hơi');
  await expect(latest(page)).toContainText('The same thing by another name');
  await expect(page.locator('#announcer')).toContainText('The same thing by another name');
});

test('a winning guess that is sent again does not land in the next round', async ({
  page,
  server,
}) => {
  await openRound(page, server, 'semantle', 'doctor');
  await loseNextReply(page, '/api/semantle/guess');
  await enter(page, 'doctor');
  await expect(button(page, 'Retry')).toBeVisible();
  await field(page).press('Enter');
  await expect(heading(page, 'Found in 1 guess doctor')).toBeVisible();
  expect((await api(page, '/api/semantle')).guessCount).toBe(0);
});

for (const [verdict, end] of Object.entries({
  'Found in 2 guesses': (page) => enter(page, 'doctor'),
  'The word was': (page) =>
    button(page, 'Give up')
      .click()
      .then(() => confirm(page, 'Give up')),
})) {
  test(`the ending “${verdict}” stays until Play again`, async ({ page, server }) => {
    await openRound(page, server, 'semantle', 'doctor');
    await enter(page, 'cat');
    await end(page);
    const ending = heading(page, `${verdict} doctor`);
    await expect(ending).toBeVisible();
    await page.reload();
    await expect(ending).toBeVisible();
    expect(await copiedBy(button(page, 'Share'))).toContain(`\n${server.url}/semantle`);
    await link(page, 'Wordhall').click();
    await expect(page.getByRole('link', { name: /^Semantle/ })).toContainText('Play');
    await page.goBack();
    await expect(ending).toBeVisible();
    await button(page, 'VI: Tiếng Việt').click();
    await button(page, 'Chơi ván mới').click();
    await expect(page.getByText('0 lần đoán')).toBeVisible();
  });
}

test.describe('an input method', () => {
  let compose;
  let commit;
  let sent;

  test.beforeEach(async ({ page, context, server }) => {
    await openRound(page, server, 'doantu', 'thành phố');
    await field(page).focus();
    const browser = await context.newCDPSession(page);
    compose = (text) =>
      browser.send('Input.imeSetComposition', {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      });
    commit = (text) => browser.send('Input.insertText', { text });
    sent = [];
    page.on(
      'request',
      (request) => request.url().endsWith('/guess') && sent.push(request.postDataJSON().word),
    );
  });

  test('is never rewritten, and its own Enter sends nothing', async ({ page }) => {
    for (const step of ['B', 'Be', 'Bê', 'Bên', 'Bênh', 'Bệnh']) {
      await compose(step);
      await expect(field(page)).toHaveValue(step);
    }
    await page.keyboard.press('Enter');
    await commit('Bệnh');
    await expect(field(page)).toHaveValue('Bệnh');
    await page.keyboard.press('Enter');
    await expect(latest(page)).toContainText('bệnh');
    expect(sent).toEqual(['Bệnh']);
  });

  test('keeps the next word while the reply to the last one arrives', async ({ page }) => {
    const release = await holdNextRequest(page, '/guess');
    await enter(page, 'qqqzz');
    await compose('nha');
    release();
    await expect(page.getByText('The game does not know that word.')).toBeVisible();
    await compose('nhà');
    await commit('nhà');
    await page.keyboard.press('Enter');
    await expect(latest(page)).toContainText('nhà');
    expect(sent).toEqual(['qqqzz', 'nhà']);
  });
});
