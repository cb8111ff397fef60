import { acceptInvitation } from '../support/admin.js';
import { expect, test as base } from '../support/fixtures.js';
import {
  boardRows,
  button,
  confirm,
  enter,
  field,
  heading,
  link,
  skipBonus,
} from '../support/play.js';
import { startExample } from './support/example.js';
import { freeAddresses } from './support/instance.js';
import { startNginx } from './support/nginx.js';
import { knowingRules } from './support/rules.js';

const test = base.extend({
  /** One for the file, so each test has readers of its own. */
  example: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const [address, wordhall, site] = await freeAddresses(3);
      const example = await startExample({
        PORT: site.split(':')[1],
        SITE_URL: `http://${address}`,
        WORDHALL_HTTP: wordhall,
        WORDHALL_PUBLIC_URL: `http://${address}/games`,
      });
      const nginx = await startNginx({ address, wordhall, site }).catch(async (error) => {
        await example.stop();
        throw error;
      });
      await use(example);
      await nginx.stop();
      await example.stop();
    },
    { scope: 'worker', timeout: 180_000 },
  ],

  baseURL: ({ example }, use) => use(example.magazine),
  page: ({ page }, use) => knowingRules(page, use),
  otherPage: ({ otherPage }, use) => knowingRules(otherPage, use),
});

const embedded = (page) => page.frameLocator('iframe');

async function signIn(page, name) {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Sign in').click();
}

test('a guest wins the embedded Define, signs in, and has the win on another device', async ({
  page,
  otherPage,
  thirdPage: ownersPage,
  example,
}) => {
  await acceptInvitation(ownersPage, example.console, 'The owner');
  const calendar = await ownersPage.request.get('/games/api/admin/calendar/define?days=1');
  const [{ word }] = (await calendar.json()).days;

  await page.goto('/');
  await enter(embedded(page), word);
  await skipBonus(embedded(page));
  await expect(heading(embedded(page), 'Solved in 1 guess')).toBeVisible();
  const hiddenPixels = () =>
    embedded(page)
      .locator('html')
      .evaluate((root) => root.scrollHeight - innerHeight);
  await expect.poll(hiddenPixels).toBeLessThanOrEqual(1);

  await link(embedded(page), 'Sign in').first().click();
  await signIn(page, 'Reader');
  await expect(page.getByText('Signed in as Reader')).toBeVisible();
  await link(embedded(page), 'Leaderboards').click();
  await expect(boardRows(embedded(page))).toHaveText([/Reader you/]);

  await otherPage.goto('/games/define');
  await link(otherPage, 'Sign in').click();
  await signIn(otherPage, 'Reader');
  await expect(heading(otherPage, 'Solved in 1 guess')).toBeVisible();
  await expect(otherPage).toHaveURL('/games/define');

  await button(page, 'Sign out').click();
  await expect(link(embedded(page), 'Sign in')).toBeVisible();
  await expect(heading(embedded(page), 'Solved in 1 guess')).toBeHidden();
});

test('the magazine’s own game reaches a live board, and the front page by webhook', async ({
  page,
  otherPage,
}) => {
  const answer = async (word) => {
    await page.getByLabel('Your answer').fill(word);
    await button(page, 'Check').click();
  };
  await otherPage.goto('/games/leaderboards?game=anagrams&period=all');
  await expect(otherPage.getByText('Nobody is on this board yet.')).toBeVisible();

  await page.goto('/sign-in');
  await signIn(page, 'Solver <3');
  await link(page, 'Anagrams').click();
  await answer('wrong');
  await expect(page.getByRole('alert')).toHaveText('That is not the word.');
  await answer('column');
  await expect(page.getByRole('listitem')).toHaveText(['Solver <3: 6 points']);
  await answer('headline');
  await expect(boardRows(otherPage)).toHaveText([/Solver <3.*14/]);

  await expect(async () => {
    await page.goto('/');
    expect(await page.getByText('Solver <3 played anagrams.').count()).toBe(2);
  }).toPass({ timeout: 20_000 });
  // Only somebody who already plays is asked, so the embedded game must have signed in.
  await expect(field(embedded(page))).toBeVisible();
  await link(page, 'More games').click();
  await confirm(page, 'Sign in');
  await link(page, 'Leaderboards').click();
  await page.getByRole('radio', { name: 'Anagrams' }).check();
  await expect(boardRows(page)).toHaveText([/Solver <3 you/]);
});

test('the receiver refuses a delivery that Wordhall did not sign', async ({ request }) => {
  const forged = await request.post('/webhook', {
    data: { type: 'result.recorded', data: { playerName: 'Forger', contestId: 'define' } },
    headers: {
      'webhook-id': 'msg_1',
      'webhook-timestamp': String(Math.floor(Date.now() / 1000)),
      'webhook-signature': `v1,${Buffer.alloc(32).toString('base64')}`,
    },
  });
  expect(forged.status()).toBe(401);
  expect(await (await request.get('/')).text()).not.toContain('Forger');
});

test('a reader’s token goes only to the games’ own pages', async ({ request, example }) => {
  const wayBack = async (address) => {
    const options = { params: { return_to: address }, form: { name: 'Wary' }, maxRedirects: 0 };
    return (await request.post('/sign-in', options)).headers().location;
  };
  expect(await wayBack(`${example.games}/duel`)).toContain(`${example.games}/duel#sso=`);
  const others = ['http://127.0.0.1:1/games/', `${example.games}/../`, `${example.games}-2/`, '//'];
  for (const address of others) expect(await wayBack(address), address).toBe('/');
});

test('with no proxy and no settings, it embeds Define from another origin', async ({ browser }) => {
  const example = await startExample();
  // The usual page may call only one origin.
  const page = await browser.newPage();
  try {
    await page.goto(`${example.magazine}/sign-in`);
    await signIn(page, 'Direct');
    await enter(embedded(page), 'zebra');
    await expect(embedded(page).getByText('zebra').first()).toBeVisible();
    await expect(embedded(page).locator('.notice.busy')).toHaveCount(0);
    await page.goto(`${example.games}/define`);
    await expect(page.getByText('zebra').first()).toBeVisible();
    const profile = await page.request.get(`${example.games}/api/players/me`);
    expect(await profile.json()).toMatchObject({ name: 'Direct', isMember: true });
  } finally {
    await page.close();
    await example.stop();
  }
  await expect(fetch(example.games)).rejects.toThrow('fetch failed');
});
