import { SignJWT, UnsecuredJWT } from 'jose';
import { expect, test } from './support/fixtures.js';

const SECRET = 'a secret that both the host and Wordhall know';

test.use({ settings: { WORDHALL_SSO_SECRET: SECRET } });

const secondsOf = (instance) => instance.server.now / 1000;

/** It lasts five minutes by the server's clock, unless `claims` says otherwise. */
function hostToken(instance, claims, { alg = 'HS256', secret = SECRET } = {}) {
  return new SignJWT({ exp: secondsOf(instance) + 300, ...claims })
    .setProtectedHeader({ alg })
    .sign(new TextEncoder().encode(secret));
}

/** `current` is the session that the device has already. */
async function signIn(instance, claims, current) {
  const body = { token: await hostToken(instance, claims) };
  return instance.call('POST /api/players/sso', { body, token: current?.token });
}

const newGuest = (instance) => instance.call('POST /api/players', { body: { name: 'Guest' } });
const profileOf = (instance, { token }) => instance.call('GET /api/players/me', { token });
const defineStatusOf = async (instance, { token }) =>
  (await instance.call('GET /api/define/today', { token })).status;
const namesOnBoard = async (instance) =>
  (await instance.call('GET /api/leaderboards/define.today')).entries.map(({ name }) => name);

test('one sub is one player, on every device and after a restart', async ({ instance }) => {
  const claims = { sub: 'reader-1', name: 'Reader' };
  const devices = await Promise.all(Array.from({ length: 5 }, () => signIn(instance, claims)));
  const { playerId } = devices[0];
  await instance.restart({});
  devices.push(await signIn(instance, claims));
  for (const device of devices) {
    expect(await profileOf(instance, device)).toMatchObject({
      playerId,
      name: 'Reader',
      isMember: true,
    });
  }
  const namesake = await signIn(instance, { sub: 'Reader-1', name: 'Reader' });
  expect(namesake.playerId).not.toBe(playerId);
});

test('a guest keeps their games at a first sign-in', async ({ instance }) => {
  const guest = await newGuest(instance);
  await instance.winDefine(guest.token);
  await signIn(instance, { sub: 'reader-1', name: 'Reader' }, guest);
  expect(await defineStatusOf(instance, await signIn(instance, { sub: 'reader-1' }))).toBe('won');
  await expect.poll(() => namesOnBoard(instance)).toEqual(['Reader']);
});

test('a guest’s games join those of a member who has signed in before', async ({ instance }) => {
  const member = await signIn(instance, { sub: 'reader-1', name: 'Reader' });
  const guest = await newGuest(instance);
  await instance.winDefine(guest.token);
  const joined = await signIn(instance, { sub: 'reader-1' }, guest);
  expect(joined.playerId).toBe(member.playerId);
  await expect.poll(() => defineStatusOf(instance, member)).toBe('won');
  await expect.poll(() => namesOnBoard(instance)).toEqual(['Reader']);
});

test('members who share a device are never merged', async ({ instance }) => {
  const first = await signIn(instance, { sub: 'reader-1', name: 'First' });
  await instance.winDefine(first.token);
  const known = await signIn(instance, { sub: 'reader-2' });
  const returning = await signIn(instance, { sub: 'reader-2' }, first);
  const newcomer = await signIn(instance, { sub: 'reader-3' }, first);
  expect(returning.playerId).toBe(known.playerId);
  expect(new Set([first, returning, newcomer].map(({ playerId }) => playerId)).size).toBe(3);
  expect(await defineStatusOf(instance, returning)).toBe('playing');
  expect(await defineStatusOf(instance, newcomer)).toBe('playing');
  expect(await defineStatusOf(instance, first)).toBe('won');
  await expect.poll(() => namesOnBoard(instance)).toEqual(['First']);
});

test('any other token is 401, and changes nothing', async ({ instance }) => {
  const now = secondsOf(instance);
  const sub = 'reader-1';
  const tokens = {
    expired: await hostToken(instance, { sub, exp: now - 1 }),
    'not valid yet': await hostToken(instance, { sub, nbf: now + 120 }),
    'another secret': await hostToken(instance, { sub }, { secret: `not ${SECRET}` }),
    'alg none': new UnsecuredJWT({ sub, exp: now + 300 }).encode(),
    HS512: await hostToken(instance, { sub }, { alg: 'HS512' }),
    'no sub': await hostToken(instance, {}),
    'an empty sub': await hostToken(instance, { sub: '' }),
    'no exp': await hostToken(instance, { sub, exp: undefined }),
    'no JWT': 'reader-1',
  };
  const guest = await newGuest(instance);
  for (const [fault, token] of Object.entries(tokens)) {
    const request = { body: { token }, token: guest.token };
    expect(await instance.send('POST /api/players/sso', request), fault).toMatchObject({
      status: 401,
      body: { error: 'unauthenticated' },
    });
  }
  expect(await profileOf(instance, guest)).toMatchObject({ name: 'Guest', isMember: false });
  expect((await instance.admin('GET /api/admin/players?search=Guest')).profiles).toHaveLength(1);
});

test('a ban holds for the account, on a new device too, until it is lifted', async ({
  instance,
}) => {
  const member = await signIn(instance, { sub: 'reader-1' });
  await instance.admin(`PUT /api/admin/players/${member.playerId}/ban`);
  const banned = { status: 403, body: { error: 'banned' } };
  expect(await instance.send('GET /api/define/today', member)).toMatchObject(banned);

  const guest = await newGuest(instance);
  const body = { token: await hostToken(instance, { sub: 'reader-1', name: 'Somebody else' }) };
  for (const token of [undefined, guest.token, member.token]) {
    expect(await instance.send('POST /api/players/sso', { body, token })).toMatchObject(banned);
  }
  expect(await profileOf(instance, guest)).toMatchObject({ isMember: false, banned: false });

  await instance.admin(`DELETE /api/admin/players/${member.playerId}/ban`);
  expect((await signIn(instance, { sub: 'reader-1' })).playerId).toBe(member.playerId);
});
