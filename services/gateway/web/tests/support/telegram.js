// Telegram's side, on loopback: a Bot API that accepts everything, signed launches, and updates.

import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';

const TOKEN = '1:test';
const WEBHOOK_SECRET = 'test-secret';

export async function startBotApi() {
  const api = createServer((request, response) => {
    const result = request.url.endsWith('/getMe')
      ? { id: 1, is_bot: true, first_name: 'Wordhall', username: 'WordhallTestBot' }
      : true;
    response
      .setHeader('content-type', 'application/json')
      .end(JSON.stringify({ ok: true, result }));
  });
  await once(api.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${api.address().port}`;
  return {
    settings: {
      TELEGRAM_BOT_TOKEN: TOKEN,
      TELEGRAM_WEBHOOK_SECRET: WEBHOOK_SECRET,
      TELEGRAM_API_URL: url,
    },
    stop: () => api.close(),
  };
}

/** The fragment that Telegram adds to a Mini App's address. */
export function launchFragment(user, launchedAt, theme = {}) {
  const fields = { auth_date: String(Date.parse(launchedAt) / 1000), user: JSON.stringify(user) };
  const signed = Object.entries(fields)
    .map(([name, value]) => `${name}=${value}`)
    .join('\n');
  const hash = createHmac('sha256', createHmac('sha256', 'WebAppData').update(TOKEN).digest())
    .update(signed)
    .digest('hex');
  const launch = new URLSearchParams({
    tgWebAppData: new URLSearchParams({ ...fields, hash }),
    tgWebAppThemeParams: JSON.stringify(theme),
  });
  return `#${launch}`;
}

export function sendCommand(server, user, text) {
  const entities = [{ type: 'bot_command', offset: 0, length: text.split(' ')[0].length }];
  const message = {
    message_id: 1,
    date: Date.parse(`${server.today}T12:00Z`) / 1000,
    from: user,
    chat: { id: user.id, type: 'private' },
    text,
    entities,
  };
  const headers = { 'x-telegram-bot-api-secret-token': WEBHOOK_SECRET };
  return fetch(`${server.url}/telegram/webhook`, {
    method: 'POST',
    headers,
    body: JSON.stringify({ update_id: user.id, message }),
  });
}
