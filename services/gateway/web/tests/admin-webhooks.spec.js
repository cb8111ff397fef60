// What an owner sees of a webhook whose receiver fails, asks for a wait, or is gone.

import {
  audit,
  expect,
  openSection,
  region,
  signIn,
  startReceiver,
  takeSecret,
  test,
} from './support/admin.js';
import { button, confirm, submitWords } from './support/play.js';

test.use({ settings: { WORDHALL_WEBHOOK_PRIVATE: 'on' } });

let receiver;

test.beforeEach(async ({ page, server }) => {
  receiver = await startReceiver();
  await signIn(page, server, 'owner');
  await openSection(page, 'Webhooks');
  await button(page, 'Add a webhook').click();
  await page.getByLabel('Address').fill(receiver.url);
  await page.getByLabel('A result is recorded').check();
  await button(page, 'Add').click();
  expect(await takeSecret(page)).toMatch(/^whsec_/);
});

test.afterEach(() => receiver.stop());

const webhook = (page) => region(page, receiver.url);
const recordResult = async (server) =>
  submitWords(server, await server.newPlayer(), 'ABC', ['cat']);

const showsAfterRefresh = (page, text) =>
  expect(async () => {
    await button(page, 'Refresh').click();
    await expect(webhook(page)).toContainText(text, { timeout: 500 });
  }).toPass();

test('a webhook lists its failures, sends them again, and is removed', async ({ page, server }) => {
  receiver.status = 503;
  await recordResult(server);
  await showsAfterRefresh(page, 'Failing');
  await expect(webhook(page).getByRole('row').nth(1)).toContainText(/A result is recorded.*503/);
  await audit(page, 'failures');

  receiver.status = 200;
  await page.getByRole('button', { name: /^Send again now/ }).click();
  await expect.poll(() => receiver.accepted).toMatchObject([{ type: 'result.recorded' }]);
  await showsAfterRefresh(page, 'No failures');

  await page.getByRole('button', { name: /^Remove/ }).click();
  await confirm(page, 'Remove');
  await expect(page.getByText('There is no webhook yet.')).toBeVisible();
});

test('a webhook is paused while its receiver asks for a wait', async ({ page, server }) => {
  Object.assign(receiver, { status: 429, headers: { 'retry-after': '1800' } });
  await recordResult(server);
  await showsAfterRefresh(page, /Paused.*429/);
  // Deliveries go by the real clock, so the time is known only from the page.
  const nextTry = await webhook(page).getByRole('cell').last().textContent();
  await expect(webhook(page)).toContainText(`Its receiver asked for nothing before ${nextTry}.`);
  await audit(page, 'paused');

  Object.assign(receiver, { status: 200, headers: {} });
  await page.getByRole('button', { name: /^Send again now/ }).click();
  await showsAfterRefresh(page, 'No failures');
  await expect(webhook(page)).not.toContainText('Paused');
  expect(receiver.accepted).toMatchObject([{ type: 'result.recorded' }]);
});

test('a webhook whose receiver is gone is disabled, until it is enabled', async ({
  page,
  server,
}) => {
  receiver.status = 410;
  await recordResult(server);
  await showsAfterRefresh(page, /Disabled.*Once enabled/);
  await expect(webhook(page)).toContainText('Its receiver answered 410 Gone');
  await audit(page, 'disabled');

  receiver.status = 200;
  await page.getByRole('button', { name: /^Enable again/ }).click();
  await expect(webhook(page)).not.toContainText('Disabled');
  await recordResult(server);
  await expect
    .poll(() => receiver.accepted)
    .toContainEqual(expect.objectContaining({ type: 'result.recorded' }));
});
