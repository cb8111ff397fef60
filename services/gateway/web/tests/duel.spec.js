import { copiedBy, loseNextReply } from './support/conditions.js';
import { duelOf, meet, resign, takeTurn } from './support/duels.js';
import { expect, test } from './support/fixtures.js';
import { button, enter, field, heading, playedWords } from './support/play.js';

const HEADINGS = { won: 'You won', lost: 'You lost', drawn: 'A draw' };

test('a duel with the AI is played to its end, and in the rematch the AI starts', async ({
  page,
}) => {
  await page.goto('/duel');
  await page.getByRole('radio', { name: 'Easy' }).check();
  await button(page, 'Start the duel').click();
  await expect(page.locator('.player-score.opponent')).toContainText('AI · Easy');
  do await takeTurn(page);
  while ((await duelOf(page)).status === 'playing');

  const { status, me, opponent } = await duelOf(page);
  await expect(heading(page, HEADINGS[status])).toBeVisible();
  await expect(page.locator('.player-score b')).toHaveText([
    String(me.score),
    String(opponent.score),
  ]);
  await button(page, 'Rematch').click();
  await expect(playedWords(page)).toHaveText([/^AI · Easy/]);
});

test('two browsers play a duel to its end, and agree on a rematch', async ({ page, otherPage }) => {
  await meet(page, otherPage);
  await enter(otherPage, 'cat');
  await expect(otherPage.getByText('It is not your turn.')).toBeVisible();
  const first = await takeTurn(page);
  await expect(playedWords(otherPage)).toContainText([first]);
  await enter(otherPage, first);
  await expect(otherPage.getByText('That word was already played.')).toBeVisible();
  for (let duel = await duelOf(page); duel.status === 'playing'; duel = await duelOf(page)) {
    await takeTurn(duel.myTurn ? page : otherPage);
  }

  for (const side of [page, otherPage]) {
    await expect(heading(side, HEADINGS[(await duelOf(side)).status])).toBeVisible();
  }
  await button(page, 'Rematch').click();
  await expect(heading(page, 'Waiting for your opponent')).toBeVisible();
  await button(otherPage, 'Accept the rematch').click();
  await expect(otherPage.locator('.turn')).toContainText('Your turn');
  await expect(page.locator('.turn')).toContainText('Their turn');
});

test('a late turn costs a life, and a resignation reaches the other side', async ({
  page,
  otherPage,
  server,
}) => {
  await meet(page, otherPage);
  // The clock waits for each player's first turn.
  for (const player of [page, otherPage, page]) await takeTurn(player);
  server.setTime('12:02');
  await expect(playedWords(page).first()).toContainText('Out of time');
  await expect(
    otherPage.locator('.player-score.own').getByRole('img', { name: '2 lives' }),
  ).toBeVisible();
  await field(page).fill('cat');
  await expect(page.locator('.preview')).toBeVisible();
  await resign(otherPage);
  await expect(heading(page, 'You won')).toBeVisible();
  await expect(field(page)).toBeHidden();
  await expect(page.locator('.preview')).toBeHidden();
  expect(await copiedBy(button(page, 'Share'))).toContain(`\n${server.url}/duel`);
});

test('a word whose reply is lost is played once, though the stream has moved on', async ({
  page,
}) => {
  await page.goto('/duel?ai=easy');
  await loseNextReply(page, '/words');
  await enter(page, 'cat');
  await expect(playedWords(page)).toHaveCount(2);
  await button(page, 'Retry').click();
  await takeTurn(page);
  await expect(playedWords(page)).toHaveCount(4);
  await expect(page.locator('.notice .bad')).toHaveCount(0);
});

test('a broken stream offers a retry, and then catches up', async ({ page, otherPage }) => {
  await meet(page, otherPage);
  await otherPage.route('**/stream', (route) => route.abort());
  await otherPage.reload();
  await expect(button(otherPage, 'Retry')).toBeVisible();
  const word = await takeTurn(page);
  await otherPage.unroute('**/stream');
  await expect(playedWords(otherPage)).toContainText([word]);
  await expect(button(otherPage, 'Retry')).toHaveCount(0);
});
