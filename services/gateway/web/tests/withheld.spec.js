import { returnTo } from './support/conditions.js';
import {
  boardRows,
  button,
  confirm,
  enter,
  link,
  openRound,
  playChallenge,
  skipBonus,
  solveDefine,
  stopChallenge,
  submitInitials,
  submitWords,
} from './support/play.js';
import { learnDailyWord } from './support/rounds.js';
import { SSO_SECRET, expect, hostToken, test } from './support/site.js';

const note = (page) => page.locator('.withheld');

async function submitOneWord(page, server) {
  await page.goto('/challenge');
  await playChallenge(page, server, 1);
  await stopChallenge(page);
  await submitInitials(page, 'AB');
}

test.describe('where only members are ranked', () => {
  test.use({
    settings: {
      WORDHALL_RANKED: 'members',
      WORDHALL_SITE_NAME: 'The Gazette',
      WORDHALL_SSO_SECRET: SSO_SECRET,
      WORDHALL_SIGN_IN_URL: '{host}/sign-in',
    },
  });

  test('a guest is told how to join after every game, and is ranked on joining', async ({
    page,
    server,
    host,
  }) => {
    const advice = 'Guests play unranked here. Sign in to The Gazette';
    const { answer } = await solveDefine(server);
    await page.goto('/define');
    await enter(page, answer);
    await skipBonus(page);
    await expect(note(page)).toContainText(advice);

    await openRound(page, server, 'semantle', 'doctor');
    await enter(page, 'doctor');
    await expect(note(page)).toContainText(advice);

    await page.goto('/doantu/daily');
    await enter(page, (await learnDailyWord(server, 'doantu')).target);
    await expect(note(page)).toContainText(advice);

    await submitOneWord(page, server);
    await expect(note(page)).toContainText(advice);
    await expect(page.locator('main')).not.toContainText('#0');
    expect(await link(note(page), 'Sign in').getAttribute('href')).toContain(
      `${host.url}/sign-in?return_to=`,
    );
    await page.goto(`/challenge#sso=${await hostToken(server, { sub: 'reader-1' })}`);
    await confirm(page, 'Sign in');
    await expect(page.getByText('AB is ranked #1.')).toBeVisible();
    await expect(note(page)).toBeEmpty();
  });
});

test.describe('where members come only by Telegram', () => {
  test.use({ settings: { WORDHALL_RANKED: 'members' } });

  test('a guest is led to the link', async ({ page, server }) => {
    await submitOneWord(page, server);
    await link(note(page), 'Link Telegram').click();
    await expect(button(page, 'Link Telegram')).toBeInViewport();
  });
});

test.describe('where flagged results are held', () => {
  test.use({ settings: { WORDHALL_FLAGGED: 'hold' } });

  test('a copied game is being checked until a moderator passes it', async ({ page, server }) => {
    await page.goto('/challenge');
    const { wordHistory } = await playChallenge(page, server);
    await submitWords(server, await server.newPlayer(), 'ONE', wordHistory);
    server.setTime('12:10');
    await submitInitials(page, 'TWO');
    await expect(note(page)).toContainText('Your result is being checked');
    await expect(boardRows(page)).toHaveText([/ONE/]);
    await button(page, 'VI: Tiếng Việt').click();
    await expect(note(page)).toContainText('đang được kiểm tra');

    const moderator = await server.newOperator('moderation');
    const [{ playerId, contestId, key }] = (await moderator('GET', '/flags')).flags;
    await moderator('POST', `/players/${playerId}/results/restore`, { contestId, key });
    await returnTo(page);
    await expect(note(page)).toBeEmpty();
    await expect(page.getByRole('row', { name: /TWO/ })).toBeVisible();
  });
});
