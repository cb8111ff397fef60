import { article, expect, gameIn, scriptTag, test as base } from '../support/embed.js';
import { button } from '../support/play.js';
import { Server } from '../support/server.js';
import { freeAddresses } from './support/instance.js';
import { startNginx } from './support/nginx.js';

const test = base.extend({
  /** Its `url` is nginx's, so the test fails if the browser asks the server directly. */
  server: async ({ host }, use) => {
    const [address] = await freeAddresses(1);
    const server = await new Server().start({
      WORDHALL_PUBLIC_URL: `http://${address}/games`,
      WORDHALL_EMBED_ORIGINS: host.url,
    });
    const nginx = await startNginx({ address, wordhall: new URL(server.url).host });
    server.url = `http://${address}`;
    await use(server);
    await nginx.stop();
    await server.stop();
  },
});

test('another site embeds a game through nginx, and keeps its player without cookies', async ({
  page,
  server,
  host,
}) => {
  const tag = scriptTag(`${server.url}/games`, { game: 'define' });
  await page.goto(host.publish('/article', article(tag)));
  const game = await gameIn(page);
  const cookie = await game.evaluate(() => {
    document.cookie = 'probe=1; SameSite=None; Secure';
    return document.cookie;
  });
  expect(cookie).toBe('');
  await button(game, 'Pass for the next clue').click();
  await expect(game.getByText('5 guesses left')).toBeVisible();

  await page.reload();
  await expect((await gameIn(page)).getByText('5 guesses left')).toBeVisible();
});
