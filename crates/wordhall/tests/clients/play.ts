// Plays each game through openapi-fetch, with the types that openapi-typescript generated.
// .ci/check-clients names the server in WORDHALL_URL, and today's word in DEFINE_ANSWER.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import createClient from 'openapi-fetch';
import type { paths } from './generated/api.js';

const baseUrl = process.env.WORDHALL_URL;
const answer = process.env.DEFINE_ANSWER ?? assert.fail('DEFINE_ANSWER is not set');

async function ok<Data>(request: Promise<{ data?: Data; error?: unknown }>): Promise<Data> {
  const { data, error } = await request;
  assert.ok(data, JSON.stringify(error));
  return data;
}

async function newPlayer() {
  const { playerId, token } = await ok(createClient<paths>({ baseUrl }).POST('/api/players'));
  const headers = { authorization: `Bearer ${token}` };
  return { playerId, api: createClient<paths>({ baseUrl, headers }) };
}

test('Define and its bonus round', async () => {
  const { api, playerId } = await newPlayer();
  const { wordId } = await ok(api.GET('/api/define/today'));
  const passed = await ok(api.POST('/api/define/pass', { body: { wordId } }));
  assert.equal(passed.clues.length, 2);
  const won = await ok(api.POST('/api/define/guess', { body: { wordId, guess: answer } }));
  assert.equal(won.outcome, 'correct');

  const attempt = (guess: string) =>
    api.POST('/api/bonus/check-guess', { body: { wordId, playerId, attemptNumber: 1, guess } });
  const unknown = await ok(attempt('zzqzz'));
  // @ts-expect-error A verdict has points only once `valid` is known to be true.
  assert.equal(unknown.points, undefined);
  if (unknown.valid) assert.fail('an unknown word was scored');
  assert.equal(unknown.error, 'word_not_found');

  const [first, second] = answer < 'm' ? ['zebra', 'yellow'] : ['apple', 'bread'];
  const scored = await ok(attempt(first));
  if (!scored.valid) assert.fail(scored.message);
  assert.deepEqual([scored.guessedWord, scored.tier, scored.points], [first, 'miss', 0]);

  const spent = await attempt(second);
  assert.equal(spent.response.status, 409);
  assert.equal(spent.error?.error, 'wrong_attempt');

  const ended = await ok(api.POST('/api/bonus/skip', { body: { wordId } }));
  assert.equal(ended.bonusRound?.over, true);
});

test('the Daily Challenge and its board', async () => {
  const { api } = await newPlayer();
  const language = 'en';
  const { challengeId, leaderboardId } = await ok(
    api.GET('/api/challenge/today', { params: { query: { language } } }),
  );
  const body = { challengeId, language, wordHistory: ['cat'] };
  const { score } = await ok(api.POST('/api/challenge/progress', { body }));
  const entry = await ok(api.POST('/api/challenge/submit', { body: { ...body, initials: 'TS' } }));
  assert.equal(entry.score, score);
  const board = await ok(
    api.GET('/api/leaderboards/{leaderboardId}', { params: { path: { leaderboardId } } }),
  );
  assert.equal(board.entries.find((row) => row.isMe)?.name, 'TS');
});

test('a duel', async () => {
  const { api } = await newPlayer();
  const { duelId, turn } = await ok(api.POST('/api/duels', { body: { level: 'easy' } }));
  const params = { path: { duelId } };
  const played = await ok(
    api.POST('/api/duels/{duelId}/words', { params, body: { turn, word: 'cat' } }),
  );
  assert.ok(played.turn > turn);
  const ended = await ok(api.POST('/api/duels/{duelId}/resign', { params }));
  assert.equal(ended.me.resigned, true);
});

for (const game of ['doantu', 'semantle'] as const) {
  test(`an endless round of ${game}, with no body for a hint`, async () => {
    const { api } = await newPlayer();
    const { hint } = await ok(api.POST(`/api/${game}/hint`));
    assert.ok(hint);
    const again = await ok(api.POST(`/api/${game}/guess`, { body: { word: hint.word } }));
    assert.deepEqual([again.outcome, again.round.hintCount], ['already_guessed', 1]);
    assert.ok((await ok(api.POST(`/api/${game}/giveup`))).target);
  });

  test(`the daily word of ${game}`, async () => {
    const [loser, winner] = [await newPlayer(), await newPlayer()];
    assert.equal((await ok(loser.api.POST(`/api/${game}/daily/hint`))).round.hintCount, 1);
    const { target: word } = await ok(loser.api.POST(`/api/${game}/daily/giveup`));
    await ok(winner.api.POST(`/api/${game}/daily/guess`, { body: { word } }));
    const round = await ok(winner.api.GET(`/api/${game}/daily`));
    assert.deepEqual([round.status, round.ending?.target], ['solved', word]);
  });
}

test('a room', async () => {
  const [maker, friend] = [await newPlayer(), await newPlayer()];
  const body = { word: 'river' };
  const path = await ok(maker.api.POST('/api/semantle/rooms', { body }));
  const { outcome } = await ok(
    friend.api.POST('/api/semantle/rooms/{code}/guess', { params: { path }, body }),
  );
  assert.equal(outcome, 'solved');
});

test('Letters and Groups', async () => {
  const { api } = await newPlayer();
  const { code } = await ok(api.POST('/api/letters/puzzles', { body: { word: 'river' } }));
  const guess = { params: { path: { code } }, body: { word: 'river' } };
  const { play } = await ok(api.POST('/api/letters/puzzles/{code}/guess', guess));
  assert.deepEqual([play.status, play.guesses[0].marks[0]], ['won', 'hit']);

  const { words } = await ok(api.GET('/api/groups/daily'));
  const body = { words: words.slice(0, 4) };
  assert.equal((await ok(api.POST('/api/groups/daily/guess', { body }))).play.guessCount, 1);
});

test('a word of Nối từ, and the reply of the computer', async () => {
  const { api } = await newPlayer();
  const path = await ok(
    api.POST('/api/noitu/rooms', { body: { word: 'học sinh', level: 'easy' } }),
  );
  const move = { params: { path }, body: { word: 'sinh viên' } };
  const { outcome, chain } = await ok(api.POST('/api/noitu/rooms/{code}/play', move));
  assert.deepEqual([outcome, chain.length, chain.words[2].isComputer], ['accepted', 3, true]);
});
