import { Webhook } from 'standardwebhooks';
import { expect, test } from './support/fixtures.js';

const EVENTS = ['day.opened', 'day.closed', 'result.recorded', 'result.flagged'];
const fail = (response) => response.writeHead(500).end();
const succeed = (response) => response.writeHead(204).end();

const hasCome = (receiver, type, count = 1) =>
  expect.poll(() => receiver.events(type).length, type).toBeGreaterThanOrEqual(count);
const hasFailed = (instance, receiver, error) =>
  expect
    .poll(async () => (await receiver.listing(instance)).failures)
    .toMatchObject([{ type: 'result.recorded', error: expect.stringContaining(error) }]);
const isSettled = (instance, receiver) =>
  expect.poll(() => receiver.listing(instance)).toMatchObject({ waiting: 0, failures: [] });

/** For each daily game, one new player loses to see the answer, and the next wins with it. */
async function copyTheAnswers(server) {
  const [loser, copier] = [await server.newPlayer('Loser'), await server.newPlayer('Copier')];
  let game = await loser('/api/define/today');
  while (!game.answer) game = await loser('/api/define/pass', { wordId: game.wordId });
  await copier('/api/define/guess', { wordId: game.wordId, guess: game.answer });
  const answers = { define: game.answer };
  for (const name of ['doantu', 'semantle']) {
    await loser(`/api/${name}/daily/hint`, {});
    answers[name] = (await loser(`/api/${name}/daily/giveup`, {})).target;
    await copier(`/api/${name}/daily/guess`, { word: answers[name] });
  }
  return answers;
}

/** Every text among an event's values. */
const textsOf = (value) =>
  typeof value === 'string' ? [value] : Object.values(value ?? {}).flatMap(textsOf);

test.describe('with private addresses allowed', () => {
  test.use({ settings: { WORDHALL_WEBHOOK_PRIVATE: 'on' } });

  test('all four events are signed, and only a closed day’s holds answers', async ({
    instance,
    newReceiver,
  }) => {
    const { server } = instance;
    const receiver = await (await newReceiver()).subscribe(instance, EVENTS);
    const firstDay = server.today;
    const answers = await copyTheAnswers(server);
    await hasCome(receiver, 'result.flagged', 3);
    const recorded = { playerName: 'Copier', contestId: 'define', date: firstDay, rank: 1 };
    // A result's own event may come after its flag's.
    await expect
      .poll(() => receiver.events('result.recorded').map(({ data }) => data))
      .toContainEqual(expect.objectContaining(recorded));
    // The three games report separately, so their events come in any order.
    const flagged = { playerName: 'Copier', contestId: 'define', reasons: ['shown_answer'] };
    expect(receiver.events('result.flagged').map(({ data }) => data)).toContainEqual(
      expect.objectContaining(flagged),
    );

    server.nextDay('00:00');
    await hasCome(receiver, 'day.opened');
    expect(receiver.events('day.opened')).toMatchObject([
      { timestamp: `${server.today}T00:00:00Z`, data: { date: server.today } },
    ]);
    const openAnswers = await copyTheAnswers(server);
    await hasCome(receiver, 'result.flagged', 6);
    // A game that was begun before midnight can still be finished, so the first day is open too.
    expect(receiver.events('day.closed')).toEqual([]);
    const textsSoFar = receiver.events().flatMap(textsOf);
    for (const word of Object.values(answers)) expect(textsSoFar).not.toContain(word);

    server.setTime('12:00');
    await hasCome(receiver, 'day.closed');
    const [{ data }] = receiver.events('day.closed');
    expect(data).toMatchObject({ date: firstDay, answers });
    const top = data.tops.find(({ leaderboardId }) => leaderboardId === `define.${firstDay}`);
    expect(top.entries).toMatchObject([{ rank: 1, name: 'Copier' }]);
    const texts = receiver.events().flatMap(textsOf);
    for (const word of Object.values(openAnswers)) expect(texts).not.toContain(word);
  });

  test('a receiver gets only its events, under a secret of its own', async ({
    instance,
    newReceiver,
  }) => {
    const results = await (await newReceiver()).subscribe(instance, ['result.recorded']);
    const days = await (await newReceiver()).subscribe(instance, ['day.opened']);
    const playerId = await instance.scoreInQuiz('Đạt', 17);
    instance.server.nextDay();
    await hasCome(results, 'result.recorded');
    await hasCome(days, 'day.opened');
    await isSettled(instance, results);
    expect(results.events()).toMatchObject([{ data: { playerId, playerName: 'Đạt', score: 17 } }]);
    expect(days.events()).toHaveLength(1);
    const [{ body, headers }] = results.requests;
    expect(() => new Webhook(days.secret).verify(body, headers)).toThrow('No matching signature');
  });

  test('a failed delivery is listed, and comes again with its id', async ({
    instance,
    newReceiver,
  }) => {
    const receiver = await (await newReceiver()).subscribe(instance);
    receiver.respond = fail;
    await instance.scoreInQuiz('Player');
    await hasCome(receiver, 'result.recorded', 2);
    await hasFailed(instance, receiver, '500');
    receiver.respond = succeed;
    await isSettled(instance, receiver);
    const [first, ...repeats] = receiver.events();
    expect(repeats.length).toBeGreaterThanOrEqual(2);
    for (const repeat of repeats) expect(repeat).toEqual(first);
  });

  test('a delivery outlasts a restart, with its id and its secret', async ({
    instance,
    newReceiver,
  }) => {
    const receiver = await (await newReceiver()).subscribe(instance);
    receiver.respond = fail;
    await instance.scoreInQuiz('Player');
    await hasFailed(instance, receiver, '500');
    const [first] = receiver.events();
    await instance.restart({
      whileDown: () => Object.assign(receiver, { requests: [], respond: succeed }),
    });
    // An attempt that the restart cut short is repeated only when its lease has run out.
    await expect.poll(() => receiver.events(), { timeout: 60_000 }).toEqual([first]);
    await isSettled(instance, receiver);
  });

  test('a receiver that hangs delays no player and no other receiver', async ({
    instance,
    newReceiver,
  }) => {
    const hanging = await (await newReceiver()).subscribe(instance);
    const healthy = await (await newReceiver()).subscribe(instance);
    hanging.respond = () => {};
    await instance.scoreInQuiz('First');
    await hasCome(hanging, 'result.recorded');
    await instance.scoreInQuiz('Second');
    await hasCome(healthy, 'result.recorded', 2);
    expect(hanging.requests[0].isOpen).toBe(true);
  });

  test('a redirect is a failure, and is not followed', async ({ instance, newReceiver }) => {
    const elsewhere = await newReceiver();
    const receiver = await (await newReceiver()).subscribe(instance);
    receiver.respond = (response) => response.writeHead(307, { location: elsewhere.url }).end();
    await instance.scoreInQuiz('Player');
    await hasFailed(instance, receiver, '307');
    expect(elsewhere.requests).toEqual([]);
  });

  test('nothing goes to loopback once the setting is off again', async ({
    instance,
    newReceiver,
  }) => {
    const receiver = await (await newReceiver()).subscribe(instance);
    await instance.restart({ settings: { WORDHALL_WEBHOOK_PRIVATE: 'off' } });
    await instance.scoreInQuiz('Player');
    await hasFailed(instance, receiver, 'WORDHALL_WEBHOOK_PRIVATE');
    expect(receiver.requests).toEqual([]);
  });
});

test('by default, a receiver on loopback is refused', async ({ instance, newReceiver }) => {
  const receiver = await newReceiver();
  for (const host of ['127.0.0.1', 'localhost', '2130706433', '[::ffff:127.0.0.1]']) {
    const webhook = { url: receiver.url.replace('127.0.0.1', host), events: EVENTS };
    expect(await instance.tryAdmin('POST /api/admin/webhooks', webhook), host).toMatchObject({
      status: 400,
      body: { message: expect.stringContaining('WORDHALL_WEBHOOK_PRIVATE') },
    });
  }
  expect(await instance.admin('GET /api/admin/webhooks')).toEqual({ webhooks: [] });
});
