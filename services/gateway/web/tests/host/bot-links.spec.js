import { sendCommand, startBotApi } from '../support/telegram.js';
import { expect, test } from './support/fixtures.js';
import { Instance } from './support/instance.js';

// Telegram opens a Mini App only over HTTPS. Nothing here visits the address.
const SITE = 'https://magazine.example/games';

test('the bot gives Telegram a webhook and a Mini App under the path', async ({ newReceiver }) => {
  const telegram = await newReceiver();
  const result = { id: 1, username: 'WordhallTestBot', first_name: 'Bot', message_id: 1 };
  telegram.respond = (response) => response.end(JSON.stringify({ ok: true, result }));
  const { settings, stop } = await startBotApi();
  stop();
  const instance = await new Instance().start({
    ...settings,
    TELEGRAM_API_URL: telegram.url,
    WORDHALL_PUBLIC_URL: SITE,
  });
  const calls = () => telegram.requests.map(({ body }) => JSON.parse(body || '{}'));
  try {
    await expect.poll(() => calls().map(({ url }) => url)).toContain(`${SITE}/telegram/webhook`);
    await sendCommand(instance.server, { id: 7, first_name: 'Mini' }, '/play');
    const buttons = () =>
      calls().flatMap((call) => call.reply_markup?.inline_keyboard.flat() ?? []);
    await expect.poll(buttons).toMatchObject([{ web_app: { url: SITE } }]);
  } finally {
    await instance.stop();
  }
});
