// Where a tag may stand, which puzzle it names, and what it says when it is wrong.

import {
  SETTINGS,
  article,
  gameIn,
  recordCopies,
  recordEvents,
  scriptTag,
} from './support/embed.js';
import { button, enter, link, stopChallenge } from './support/play.js';
import {
  GROUPS,
  GROUP_CELLS,
  letterRows,
  submitFour,
  turnToKnownPuzzles,
} from './support/puzzles.js';
import { giveUp } from './support/rounds.js';
import { expect, test } from './support/site.js';

test.use({ settings: SETTINGS });

/** A page whose console may hold errors, which it collects. */
async function openWithConsole(browser, address) {
  const page = await browser.newPage();
  const errors = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await page.goto(address);
  return { page, said: () => errors.join('\n') };
}

test('a tag in the head fills its target, also one that comes late', async ({
  page,
  server,
  host,
}) => {
  const tag = scriptTag(server.url, { game: 'define', target: '#slot' });
  await page.goto(host.publish('/article', tag + article('')));
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement('div'), { id: 'slot' })),
  );
  await expect(page.frameLocator('#slot iframe').getByText('6 guesses left')).toBeVisible();
});

test('a tag in the head with no target gives the game, and says where it went', async ({
  browser,
  server,
  host,
}) => {
  const address = host.publish('/article', scriptTag(server.url, { game: 'define' }) + article(''));
  const { page, said } = await openWithConsole(browser, address);
  await expect(page.frameLocator('body > iframe').getByText('6 guesses left')).toBeVisible();
  expect(said()).toContain('Choose a place with data-target');
  await page.close();
});

test('a wrong tag names its fault in the console', async ({ browser, server, host }) => {
  const tags = [{ date: '1 May' }, { target: '##' }, { target: '#nowhere' }].map((data) =>
    scriptTag(server.url, { game: 'define', ...data }),
  );
  const { page, said } = await openWithConsole(
    browser,
    host.publish('/article', article(tags.join(''))),
  );
  await expect.poll(said, { timeout: 20_000 }).toContain('"#nowhere" matches no element');
  expect(said()).toContain('"1 May" is not a date');
  expect(said()).toContain('"##" is not a selector');
  await expect(page.locator('iframe')).toHaveCount(0);
  await page.close();
});

test('a tag in a srcdoc frame gives the game', async ({ page, server, host }) => {
  const tag = scriptTag(server.url, { game: 'define' });
  await page.goto(host.publish('/article', article(`<iframe srcdoc='<body>${tag}'></iframe>`)));
  const game = page.frameLocator('iframe').frameLocator('iframe');
  await expect(game.getByText('6 guesses left')).toBeVisible();
});

test.describe('under a path of the article’s own site', () => {
  test.use({ settings: { ...SETTINGS, WORDHALL_PUBLIC_URL: '{host}/games' } });

  test('each tag with type="module" gives its game', async ({ page, host }) => {
    const tags = ['define', 'letters'].map((game) =>
      scriptTag(`${host.url}/games`, { game }).replace('async', 'type="module"'),
    );
    await page.goto(host.publish('/article', article(tags.join(''))));
    await expect((await gameIn(page, 0)).locator('h1')).toHaveText('Define');
    await expect((await gameIn(page, 1)).locator('h1')).toHaveText('Letters');
  });
});

test('a dated tag keeps its puzzle, and leads back to it', async ({ page, server, host }) => {
  await turnToKnownPuzzles(server);
  const date = server.today;
  server.nextDay('12:00', 7);
  const events = await recordEvents(page);
  const tag = scriptTag(server.url, { game: 'letters', date, language: 'en' });
  await page.goto(host.publish('/article', article(tag)));
  const game = await gameIn(page);
  await game.locator('h1').click();
  await page.keyboard.type('speed\n');
  await link(game, 'Leaderboards').click();
  await link(game, 'Back to the game').click();
  await expect(letterRows(game).first()).toContainText(/s.*p.*e.*e.*d/i);
  await expect(button(game, 'Share')).toBeVisible();
  const puzzle = { game: 'letters', language: 'en', puzzle: date, date };
  expect(events).toEqual([
    ['wordhall:start', puzzle],
    ['wordhall:finish', { ...puzzle, result: { won: true, guesses: 1 } }],
  ]);
});

test('a dated tag keeps its Challenge', async ({ page, server, host }) => {
  const date = server.today;
  await server.newPlayer();
  server.nextDay('12:00', 3);
  const events = await recordEvents(page);
  await page.goto(
    host.publish('/article', article(scriptTag(server.url, { game: 'challenge', date }))),
  );
  const game = await gameIn(page);
  await enter(game, 'cat');
  await stopChallenge(game);
  await expect
    .poll(() => events)
    .toMatchObject([
      ['wordhall:start', { game: 'challenge', date }],
      ['wordhall:finish', { date, result: { guesses: 1 } }],
    ]);
});

test('a tag with a code gives that puzzle of Groups, and a short ending', async ({
  page,
  server,
  host,
}) => {
  const editor = await server.newOperator('puzzles');
  const cells = { ...GROUP_CELLS, author: 'Ada Quill', link: 'https://magazine.example/' };
  const { code } = await editor('POST', '/games/groups.en/custom', { cells });
  const events = await recordEvents(page);
  await page.goto(
    host.publish('/article', article(scriptTag(server.url, { game: 'groups', code }))),
  );
  const game = await gameIn(page);
  await expect(game.getByText('By Ada Quill')).toBeVisible();
  for (const [, four] of GROUPS) await submitFour(game, four);
  await expect(link(game, 'Read more at magazine.example')).toBeVisible();
  const puzzle = { game: 'groups', language: 'en', puzzle: code, code };
  expect(events).toEqual([
    ['wordhall:start', puzzle],
    ['wordhall:finish', { ...puzzle, result: { won: true, guesses: 4 } }],
  ]);
  expect((await game.locator('body').boundingBox()).height).toBeLessThan(800);
});

test.describe('with a public address', () => {
  test.use({ settings: { ...SETTINGS, WORDHALL_PUBLIC_URL: '{host}/games' } });

  test('a share has the article’s link in the place of the game’s', async ({ page, host }) => {
    const tag = scriptTag(`${host.url}/games`, { game: 'semantle/daily' });
    const address = host.publish('/article', article(tag));
    const copies = await recordCopies(page);
    await page.goto(`${address}#comments`);
    const game = await gameIn(page);
    await giveUp(game);
    await button(game, 'Share').click();
    await expect.poll(() => copies[0]?.match(/http.*/g)).toEqual([address]);
  });
});

test('a code that names no puzzle says so', async ({ page, server, host }) => {
  const tag = scriptTag(server.url, { game: 'define', code: 'AAAA-BBBB-CCCC' });
  await page.goto(host.publish('/article', article(tag)));
  await expect((await gameIn(page)).locator('h1')).toHaveText('This puzzle is gone');
});
