import { matchesOrigin } from '../public/assets/core/embed.js';
import { SETTINGS, article, expect, gameIn, scriptTag, test } from './support/embed.js';
import { toast } from './support/conditions.js';
import {
  boardRows,
  button,
  confirm,
  enter,
  field,
  heading,
  link,
  playedWords,
} from './support/play.js';
import { hostToken } from './support/site.js';

const pass = (game) => button(game, 'Pass for the next clue').click();
const guestLine = (game) => game.getByText('You are playing as a guest.');
const frameHeight = async (page) => (await page.locator('iframe').boundingBox()).height;
const hostStorage = (page) => page.evaluate(() => Object.keys(localStorage).join());

/** Waits until the frame is exactly as tall as its content, and returns that height. */
async function fittedHeight(page, game) {
  const spare = async () =>
    (await frameHeight(page)) - (await game.locator('body').boundingBox()).height;
  await expect.poll(async () => Math.floor(await spare())).toBe(0);
  return frameHeight(page);
}

async function expectOnScreen(page, locator) {
  await expect(async () => {
    const [box, frame] = [await locator.boundingBox(), await page.locator('iframe').boundingBox()];
    const bottom = Math.min(page.viewportSize().height, frame.y + frame.height);
    expect(box.y).toBeGreaterThanOrEqual(Math.max(0, frame.y));
    expect(box.y + box.height).toBeLessThanOrEqual(bottom + 1);
  }).toPass({ timeout: 20_000 });
}

/** Runs in the page. A busy article gets to a frame's message only after the frame has acted. */
function hearOfLeavingLate() {
  addEventListener('message', (event) => {
    if (!event.isTrusted || event.data?.type !== 'leaving-to-sign-in') return;
    event.stopImmediatePropagation();
    const { data, origin, source } = event;
    setTimeout(() => dispatchEvent(new MessageEvent('message', { data, origin, source })), 1500);
  });
}

for (const frameHasStorage of [true, false]) {
  test.describe(`in a frame ${frameHasStorage ? 'with' : 'without'} storage`, () => {
    test.use({ frameHasStorage });

    test('a guest stays one player through reloads, in every game of the article', async ({
      page,
      server,
      host,
    }) => {
      const tags = ['define', 'semantle'].map((game) => scriptTag(server.url, { game }));
      const players = new Set();
      page.on('request', (request) => {
        const player = request.headers()['wordhall-player'];
        if (player) players.add(player);
      });
      await page.goto(host.publish('/article', article(tags.join(''))));
      await expect(page.locator('iframe')).toHaveCount(2);
      const game = await gameIn(page);
      const browser = await game.evaluate(() => {
        document.cookie = 'probe=1; SameSite=None; Secure';
        try {
          return { cookie: document.cookie, hasStorage: Boolean(localStorage) };
        } catch {
          return { cookie: document.cookie, hasStorage: false };
        }
      });
      expect(browser).toEqual({ cookie: '', hasStorage: frameHasStorage });
      await pass(game);
      await expect(game.getByText('5 guesses left')).toBeVisible();
      await enter(await gameIn(page, 1), 'family');
      await expect((await gameIn(page, 1)).getByRole('list', { name: 'Latest' })).toContainText(
        'family',
      );

      await page.reload();
      await expect((await gameIn(page)).getByText('5 guesses left')).toBeVisible();
      await expect(
        (await gameIn(page, 1)).getByRole('list', { name: 'Your guesses' }),
      ).toContainText('family');
      expect(players.size).toBe(1);
      expect(await hostStorage(page)).toContain('token');
    });

    test('a token in the article’s address needs a yes, or the Sign in link', async ({
      page,
      server,
      host,
    }) => {
      const tag = scriptTag(server.url, { game: 'define' });
      const address = host.publish('/article', article(tag, 500));
      host.publish('/sign-in', 'Who are you?');
      await page.addInitScript(hearOfLeavingLate);
      const game = page.frameLocator('iframe');
      const arriveAs = async (name) => {
        await page.goto(`${host.url}/sign-in`);
        await page.goto(`${address}#sso=${await hostToken(server, { sub: name, name })}`);
      };
      await page.goto(address);
      await pass(game);
      await expect(game.getByText('5 guesses left')).toBeVisible();

      await arriveAs('Stranger');
      await expect(game.getByRole('dialog')).toContainText('Sign in as “Stranger”?');
      await expectOnScreen(page, game.getByRole('dialog'));
      await confirm(game, 'Cancel');
      await expect(game.getByText('5 guesses left')).toBeVisible();
      await expect(guestLine(game)).toBeVisible();
      expect(page.url()).toBe(address);

      await link(game, 'Sign in').click();
      await expect(page.getByText('Who are you?')).toBeVisible();
      await arriveAs('Lan');
      await expect(game.getByText('5 guesses left')).toBeVisible();
      await expect(guestLine(game)).toHaveCount(0);

      await arriveAs('Minh');
      await confirm(game, 'Sign in');
      await expect(game.getByText('6 guesses left')).toBeVisible();
    });

    test('signIn brings the guest’s game along, and signOut leaves only a member', async ({
      page,
      server,
      host,
      newDevice,
    }) => {
      await page.goto(host.publish('/article', article(scriptTag(server.url, { game: 'define' }))));
      let game = await gameIn(page);
      await pass(game);
      await expect(game.getByText('5 guesses left')).toBeVisible();
      const redrawn = page.waitForResponse('**/api/define/today');
      await page.evaluate(() => window.Wordhall.signOut());
      await redrawn;
      await expect(game.getByText('5 guesses left')).toBeVisible();

      const token = await hostToken(server, { sub: 'reader-1', name: 'Lan' });
      await page.evaluate((jwt) => window.Wordhall.signIn(jwt), token);
      await expect(guestLine(game)).toHaveCount(0);
      const phone = await newDevice();
      await phone.goto(`${server.url}/define#sso=${token}`);
      await expect(phone.getByText('5 guesses left')).toBeVisible();

      await page.reload();
      game = await gameIn(page);
      await expect(guestLine(game)).toHaveCount(0);
      await page.evaluate(() => window.Wordhall.signOut());
      await expect(game.getByText('6 guesses left')).toBeVisible();
      await expect(guestLine(game)).toBeVisible();
      await phone.reload();
      await expect(guestLine(phone)).toBeVisible();
      await expect(phone.getByText('6 guesses left')).toBeVisible();
    });
  });
}

test('a guest stays one player when the frame’s storage is cleared', async ({
  page,
  server,
  host,
}) => {
  await page.goto(host.publish('/article', article(scriptTag(server.url, { game: 'define' }))));
  const game = await gameIn(page);
  await pass(game);
  await expect(game.getByText('5 guesses left')).toBeVisible();
  await game.evaluate(() => localStorage.clear());
  await page.reload();
  await expect((await gameIn(page)).getByText('5 guesses left')).toBeVisible();
});

test('the frame has no masthead, and grows and shrinks with its game', async ({
  page,
  server,
  host,
}) => {
  const address = host.publish('/article', article(scriptTag(server.url, { game: 'define' })));
  await page.goto(address);
  const game = await gameIn(page);
  await expect(page.locator('h1 + script + iframe')).toHaveAttribute('title', 'Define · Wordhall');
  await expect(game.getByRole('banner')).toHaveCount(0);
  const first = await fittedHeight(page, game);
  for (let left = 5; left > 0; left--) {
    await pass(game);
    await expect(game.getByText(new RegExp(`^${left} guess`))).toBeVisible();
  }
  const tallest = await fittedHeight(page, game);
  expect(tallest).toBeGreaterThan(first);
  await button(game, 'Give up').click();
  await confirm(game, 'Give up');
  await expect(button(game, 'Share')).toBeVisible();
  await expectOnScreen(page, game.locator('.headword'));
  expect(await fittedHeight(page, game)).toBeLessThan(Math.min(tallest, 640));

  const entries = await page.evaluate(() => history.length);
  await link(game, 'Leaderboards').click();
  await expect(heading(game, 'Leaderboards')).toBeVisible();
  await link(game, 'Back to the game').click();
  await expect(game.locator('.headword')).toBeVisible();
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test('a game far down an article takes neither the focus nor the scroll', async ({
  page,
  server,
  host,
}) => {
  await page.goto(
    host.publish('/article', article(scriptTag(server.url, { game: 'challenge' }), 3000)),
  );
  const game = await gameIn(page);
  await fittedHeight(page, game);
  await expect(game.getByRole('dialog')).toHaveCount(0);
  expect(await page.evaluate(() => [scrollY, document.activeElement.tagName])).toEqual([0, 'BODY']);
});

test('dialogs open on the screen, in a short frame and in a long one', async ({
  page,
  server,
  host,
}) => {
  await page.goto(
    host.publish('/short', article(scriptTag(server.url, { game: 'semantle' }), 500)),
  );
  let game = await gameIn(page);
  const height = await fittedHeight(page, game);
  await button(game, 'New here? Read the rules').click();
  await expectOnScreen(page, game.getByRole('dialog'));
  await button(game, 'Let’s play').click();
  expect(await fittedHeight(page, game)).toBe(height);

  await page.setViewportSize({ width: 375, height: 400 });
  await page.goto(host.publish('/long', article(scriptTag(server.url, { game: 'challenge' }))));
  game = await gameIn(page);
  await enter(game, 'cat');
  await expect(playedWords(game)).toHaveCount(1);
  expect(await fittedHeight(page, game)).toBeGreaterThan(800);
  await button(game, 'End the game here').click();
  await expectOnScreen(page, game.getByRole('dialog'));
  await confirm(game, 'End the game');
  await expect(game.getByRole('textbox', { name: 'Initials' })).toBeVisible();
});

test('the tag chooses the reader, the language and the theme', async ({ page, server, host }) => {
  const token = await hostToken(server, { sub: 'reader-1', name: 'Lan' });
  const tag = scriptTag(server.url, { game: 'profile', token, language: 'vi', theme: 'dark' });
  const addresses = [];
  page.on('request', (request) => addresses.push(request.url()));
  await page.goto(host.publish('/article', article(tag)));
  const game = await gameIn(page);
  await expect(heading(game, 'Hồ sơ')).toBeVisible();
  await expect(game.locator('input[name="name"]')).toHaveValue('Lan');
  await expect(game.locator('html')).toHaveCSS('color-scheme', 'dark');
  expect(addresses.join()).not.toContain(token);
});

test('the tag’s token needs no question, and outranks the address', async ({
  page,
  server,
  host,
}) => {
  await page.goto(host.publish('/guest', article(scriptTag(server.url, { game: 'define' }))));
  await pass(await gameIn(page));
  await expect((await gameIn(page)).getByText('5 guesses left')).toBeVisible();
  const token = await hostToken(server, { sub: 'reader-1' });
  const address = host.publish(
    '/member',
    article(scriptTag(server.url, { game: 'define', token })),
  );
  const signedIn = page.waitForRequest('**/api/players/sso');
  await page.goto(`${address}#sso=${await hostToken(server, { sub: 'stranger' })}`);
  expect((await signedIn).postDataJSON()).toEqual({ token });
  const game = await gameIn(page);
  await expect(game.getByText('5 guesses left')).toBeVisible();
  await expect(guestLine(game)).toHaveCount(0);
  expect(page.url()).toBe(address);
});

test('a bad token is explained, and the game is played as a guest', async ({
  page,
  server,
  host,
}) => {
  await page.goto(
    host.publish('/article', article(scriptTag(server.url, { game: 'define', token: 'x' }))),
  );
  const game = await gameIn(page);
  await expect(toast(game)).toContainText('That sign-in has expired or is not valid');
  await expectOnScreen(page, toast(game));
  await expect(field(game)).toBeVisible();
  await expect(guestLine(game)).toBeVisible();
});

test('Sign in leaves the article, which takes the token that comes back', async ({
  page,
  server,
  host,
}) => {
  const address = host.publish('/article', article(scriptTag(server.url, { game: 'define' })));
  host.publish('/sign-in', 'Who are you?');
  await page.goto(`${address}?page=2`);
  await link(await gameIn(page), 'Sign in').click();
  await expect(page.getByText('Who are you?')).toBeVisible();
  const back = new URL(page.url()).searchParams.get('return_to');
  expect(back).toBe(`${address}?page=2`);
  await page.goto(`${back}#sso=${await hostToken(server, { sub: 'reader-1' })}`);
  await expect(guestLine(await gameIn(page))).toHaveCount(0);
  expect(page.url()).toBe(back);
});

test.describe('messages from anybody else', () => {
  test.use({ frameHasStorage: false });

  test('change neither the frame’s player nor the article', async ({ page, server, host }) => {
    host.publish('/advert', 'An advert');
    const content = `${scriptTag(server.url, { game: 'define' })}<iframe src="/advert"></iframe>`;
    await page.goto(host.publish('/article', article(content)));
    await expect(page.locator('iframe')).toHaveCount(2);
    const game = await gameIn(page);
    const advert = page.frame({ url: /advert/ });
    await advert.evaluate(
      async (token) => {
        const { contentWindow } = parent.document.querySelector('iframe');
        contentWindow.postMessage({ type: 'sign-in', token }, '*');
        parent.postMessage({ type: 'save', key: 'planted', value: 1 }, '*');
      },
      await hostToken(server, { sub: 'intruder' }),
    );
    await pass(game);
    await expect(game.getByText('5 guesses left')).toBeVisible();
    await expect(guestLine(game)).toBeVisible();
    expect(await hostStorage(page)).not.toContain('planted');
  });
});

test('a site that is not listed gets no game, and is told why', async ({
  browser,
  server,
  stranger,
}) => {
  const page = await browser.newPage();
  await page.clock.install();
  const errors = [];
  page.on('console', (message) => errors.push(message.text()));
  await page.goto(stranger.publish('/article', article(scriptTag(server.url, { game: 'define' }))));
  await expect(async () => {
    await page.clock.fastForward(10_000);
    expect(errors.join()).toContain(`WORDHALL_EMBED_ORIGINS lists ${stranger.url}`);
  }).toPass({ timeout: 20_000 });
  await expect(page.frameLocator('iframe').getByText('6 guesses left')).toHaveCount(0);
  await page.close();
});

test('a frame that is named for an unlisted origin is an ordinary page', async ({
  page,
  server,
  host,
  stranger,
}) => {
  const name = `wordhall-embed?origin=${stranger.url}`;
  await page.goto(
    host.publish('/article', `<iframe name="${name}" src="${server.url}/"></iframe>`),
  );
  await expect(heading(await gameIn(page), 'Today’s word games')).toBeVisible();
});

test('an origin matches exactly, or as a subdomain of a wildcard', () => {
  for (const [pattern, origin, matches] of [
    ['https://news.test', 'https://news.test', true],
    ['https://news.test', 'https://news.test:8443', false],
    ['https://news.test', '*', false],
    ['https://*.news.test', 'https://www.eu.news.test', true],
    ['https://*.news.test', 'https://news.test', false],
    ['https://*.news.test', 'http://www.news.test', false],
    ['https://*.news.test', 'https://othernews.test', false],
    ['https://*.news.test', 'https://other.test/.news.test', false],
  ]) {
    expect(matchesOrigin(pattern, origin), `${pattern} ${origin}`).toBe(matches);
  }
});

test.describe('under a path of the article’s own site', () => {
  test.use({ settings: { ...SETTINGS, WORDHALL_PUBLIC_URL: '{host}/games' } });

  test('the embed and the pages have one player', async ({ page, host }) => {
    await page.goto(host.publish('/article', article(scriptTag('/games', { game: 'challenge' }))));
    const game = await gameIn(page);
    await enter(game, 'cat');
    await button(game, 'End the game here').click();
    await confirm(game, 'End the game');
    await game.getByRole('textbox', { name: 'Initials' }).fill('AB');
    await button(game, 'Submit').click();
    await expect(game.locator('.recap-heading')).toContainText('AB');
    expect(await hostStorage(page)).not.toContain('token');
    await page.goto(`${host.url}/games/leaderboards`);
    await expect(boardRows(page)).toHaveText([/AB you/]);
  });
});
