// Two tabs of one player make random moves through lost replies, reloads and midnight.
// SEED=7 plays another run.

import { UnreliableTab, seededRandom } from './support/chaos.js';
import { returnTo } from './support/conditions.js';
import { duelOf } from './support/duels.js';
import { expect, test } from './support/fixtures.js';
import { WORDS, api, playedWords, solveDefine } from './support/play.js';

const SEED = Number(process.env.SEED ?? 1);
const STEPS = 48;
/** The steps before which the next day begins, and the first one closes. */
const MIDNIGHT = 16;
const CLOSING = 32;

const queryOf = (page, name) => new URL(page.url()).searchParams.get(name);
const wordsOf = (list) => list.locator('b').allTextContents();

/** For each game: how it starts, its moves, and what the server and a page each say of it. */
const GAMES = {
  define: {
    async start(page, server) {
      const { answer, neighbours } = await solveDefine(server);
      return {
        address: '/define',
        words: [answer, ...neighbours.slice(0, 4), ...WORDS.slice(0, 8)],
      };
    },
    movePaths: /\/api\/(define\/(guess|pass)|bonus\/.*)$/,
    buttons: ['Pass for the next clue', 'Start Bonus Round', 'Hint (half points)', 'Finish'],
    async stored(page) {
      const date = queryOf(page, 'date');
      const game = await api(page, date ? `/api/define/days/${date}` : '/api/define/today');
      const guesses = game.guesses.map(({ word }) => word).filter(Boolean);
      return {
        spent: game.guesses.length,
        words: game.status === 'playing' ? guesses : [],
        bonus: game.bonusRound?.results.map(({ guessedWord }) => guessedWord) ?? [],
        isRanked: game.ranked,
      };
    },
    async shown(page) {
      const states = ['wrong', 'close', 'passed', 'correct'].map((name) => `[data-state=${name}]`);
      return {
        spent: await page.locator('.boxes').locator(states.join()).count(),
        words: await wordsOf(page.locator('.open-clues')),
        bonus: await wordsOf(page.locator('.bonus-results .grow')),
        isRanked: !(await page.locator('.game-header').textContent()).includes('unranked'),
      };
    },
  },

  semantle: {
    async start(page, server, playerId) {
      await server.seedRound('semantle', playerId, 'doctor');
      return { address: '/semantle', words: ['doctor', 'qqqzz', ...WORDS.slice(0, 8)] };
    },
    movePaths: /\/api\/semantle\/(guess|hint|giveup)$/,
    buttons: ['Hint', 'Give up', 'Play again', 'Play again'],
    async stored(page) {
      const { round, ending } = await api(page, '/api/semantle/latest');
      const words = round.guesses.slice(0, 15).map(({ canonical }) => canonical);
      return ending ? { target: [ending.target], words: [] } : { target: [], words };
    },
    shown: async (page) => ({
      target: await page.locator('.headword').allTextContents(),
      words: await wordsOf(page.getByRole('list', { name: 'Your guesses' })),
    }),
  },

  challenge: {
    start: async () => ({ address: '/challenge', words: WORDS }),
    movePaths: /\/api\/challenge\/progress$/,
    buttons: [],
    async stored(page, server) {
      const challengeId = queryOf(page, 'id') ?? `${server.today}-en`;
      const { progress: wordHistory = [] } = await api(page, `/api/challenge/${challengeId}`);
      const body = { challengeId, language: 'en', wordHistory };
      const { score, plays } = await api(page, '/api/challenge/replay', body);
      return { score, words: plays.length };
    },
    async shown(page) {
      const status = await page.locator('.status').innerText();
      const recap = status.match(/(\d+) points? from (\d+) word/);
      if (recap) return { score: Number(recap[1]), words: Number(recap[2]) };
      const score = Number(status.match(/[\d,]+/)?.[0].replace(',', ''));
      return { score, words: await playedWords(page).count() };
    },
  },

  duel: {
    async start(page) {
      const { duelId } = await api(page, '/api/duels', { level: 'easy' });
      return { address: `/duel?id=${duelId}`, words: WORDS };
    },
    movePaths: /\/api\/duels\/.*\/(words|rematch)$/,
    buttons: ['Rematch'],
    async stored(page) {
      const { turns, me, opponent } = await duelOf(page);
      return {
        words: turns.flatMap(({ play }) => play?.word ?? []).reverse(),
        scores: [String(me.score), String(opponent.score)],
      };
    },
    shown: async (page) => ({
      words: await wordsOf(playedWords(page)),
      scores: await wordsOf(page.locator('.player-score')),
    }),
  },
};

for (const [name, game] of Object.entries(GAMES)) {
  test(`two tabs of ${name} end up agreeing with the server (seed ${SEED})`, async ({
    page,
    context,
    server,
  }) => {
    const random = seededRandom(SEED * 1000 + name.length);
    const pick = (items) => items[Math.floor(random() * items.length)];
    server.setTime('23:50');
    const { playerId } = await api(page, '/api/players', {});
    const { address, words } = await game.start(page, server, playerId);
    const tabs = [new UnreliableTab(page), new UnreliableTab(await context.newPage())];
    for (const tab of tabs) await tab.open(address, game.movePaths);

    const actions = [
      (tab) => tab.type([pick(words)]),
      (tab) => tab.type([pick(words)]),
      (tab) => tab.type([pick(words), pick(words)]),
      (tab) => tab.press(pick([...game.buttons, 'Retry'])),
      (tab) => tab.press(pick([...game.buttons, 'Retry'])),
      (tab) => tab.press('Retry'),
      (tab) => tab.page.reload(),
      (tab) => returnTo(tab.page),
    ];

    async function expectAgreement(tab) {
      tab.loses = undefined;
      await tab.press('Retry');
      await tab.settle();
      await returnTo(tab.page);
      await expect(async () => {
        expect(await game.shown(tab.page)).toEqual(await game.stored(tab.page, server));
      }).toPass({ timeout: 20_000 });
    }

    for (let step = 1; step <= STEPS; step++) {
      if (step === MIDNIGHT) server.nextDay('00:03');
      if (step === CLOSING) server.setTime('00:20');
      const tab = pick(tabs);
      tab.loses = pick(['request', 'reply', 'reply', undefined, undefined, undefined]);
      await pick(actions)(tab);
      await tab.settle();
      if (step % 12 > 0) continue;
      for (const each of tabs) await expectAgreement(each);
    }
  });
}
