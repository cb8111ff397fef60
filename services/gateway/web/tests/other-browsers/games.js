// A short run of each game in Firefox and in WebKitGTK: `npm run test:other-browsers`.

import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { messages } from '../../public/assets/messages/en.js';
import { SIDE } from '../../public/assets/snake/step.js';
import { safeWord, solveDefine, submitWords } from '../support/play.js';
import { GROUPS, turnToKnownPuzzles } from '../support/puzzles.js';
import { learnDailyWord } from '../support/rounds.js';
import { Server } from '../support/server.js';
import { LAUNCHERS } from './browsers.js';
import { Page, eventually } from './page.js';

const { challenge, common, define, doantu, duel, leaderboards, room, snake, spread } = messages;
const TIME_LIMIT = { timeout: 180_000 };

const RUNS = {
  async 'Letters is won on its own keyboard'(page, server) {
    await turnToKnownPuzzles(server);
    await openGame(page, 'letters');
    for (const key of [...'SPEED', messages.letters.enter.toUpperCase()]) await page.press(key);
    await page.shows('table', leaderboards.leaderboard, await ownName(page));
  },

  async 'Groups is won'(page, server) {
    await turnToKnownPuzzles(server);
    await openGame(page, 'groups');
    for (const [title, words] of GROUPS) {
      for (const label of [...words, messages.groups.submit]) await page.press(label);
      await page.showsText(title);
    }
    await page.shows('table', leaderboards.leaderboard, await ownName(page));
  },

  async 'Define is won, and its bonus round played'(page, server) {
    const { answer, neighbours, wrong } = await solveDefine(server);
    const today = () => page.api('/api/define/today');
    await openGame(page, 'define');
    await page.enter(define.yourGuess, wrong[0]);
    await eventually(async () => assert.equal((await today()).guesses.length, 1));
    await page.showsText((await today()).clues[1].text);
    await page.enter(define.yourGuess, answer);
    await page.press(define.start);
    const { attempts } = (await today()).bonusRound;
    for (let made = 0; made < attempts; made++) {
      await page.find('heading', define.attempt(made + 1, attempts));
      await page.enter(define.neighbour, neighbours[made]);
    }
    await page.press(define.finish);
    await page.shows('table', leaderboards.leaderboard, 'Scout', await ownName(page));

    const { status, bonusRound } = await today();
    assert.equal(status, 'won');
    assert.equal(bonusRound.completed, attempts);
    assert.ok(bonusRound.totalPoints > 0);
  },

  async 'the Daily Challenge is played and submitted'(page, server) {
    const wordHistory = [];
    const challengeId = `${server.today}-en`;
    const replay = () =>
      page.api('/api/challenge/replay', { challengeId, language: 'en', wordHistory });
    await openGame(page, 'challenge');
    while (wordHistory.length < 2) {
      const { board } = await replay();
      await assertPainted(page, board);
      wordHistory.push(safeWord(board, wordHistory));
      await page.enter(snake.yourWord, wordHistory.at(-1));
      await page.shows('list', snake.words, ...wordHistory);
    }
    await page.press(challenge.stop);
    await page.press(challenge.stopQuestion.action);
    await page.enter(challenge.initials, 'QZ');
    await page.shows('table', leaderboards.leaderboard, 'QZ');

    const { entries } = await page.api('/api/leaderboards/challenge.en.today');
    assert.deepEqual(
      entries.map(({ name, score }) => [name, score]),
      [['QZ', (await replay()).score]],
    );
  },

  async 'the AI answers in a duel, and wins when the player resigns'(page) {
    await openGame(page, 'duel');
    await page.press(duel.start);
    await page.find('textbox', snake.yourWord);
    const path = `/api/duels/${await page.parameter('id')}`;
    await page.enter(snake.yourWord, safeWord((await page.api(path)).board, []));
    const { board, turns } = await eventually(async () => {
      const state = await page.api(path);
      assert.equal(state.turns.length, 2);
      return state;
    });
    await page.shows('list', snake.words, ...turns.map(({ play }) => play.word));
    await assertPainted(page, board);
    await page.press(duel.resign);
    await page.press(duel.resignQuestion.action);
    await page.find('button', duel.rematch);
    assert.equal((await page.api(path)).status, 'lost');
  },

  'Doantu is solved': (page, server) => solveRound(page, server, 'doantu', 'bác sĩ', 'bệnh viện'),

  'semantle is solved': (page, server) => solveRound(page, server, 'semantle', 'nurse', 'doctor'),

  async 'the daily word is solved, and ends on its path and its spread'(page, server) {
    const { target, nearest } = await learnDailyWord(server, 'doantu');
    await page.open('/doantu/daily');
    await page.enter(doantu.yourGuess, nearest[40]);
    await page.shows('list', doantu.guesses, nearest[40], '#41');
    await page.enter(doantu.yourGuess, target);
    await page.shows('list', doantu.milestones, nearest[40], target);
    await page.shows('list', spread.guesses, spread.unsolved);
    assert.equal((await page.api('/api/doantu/daily/stats')).streak, 1);
  },

  async 'a room follows a friend’s guesses'(page, server) {
    const friend = await server.newPlayer('Bình');
    const { code } = await page.api('/api/semantle/rooms', { word: 'doctor' });
    await page.open(`/semantle/room?code=${code}`);
    await friend(`/api/semantle/rooms/${code}/guess`, { word: 'nurse' });
    await page.shows('list', room.guesses, 'nurse', 'Bình');
    await friend(`/api/semantle/rooms/${code}/guess`, { word: 'doctor' });
    await page.showsText(`${room.foundBy} Bình`);
  },

  async 'a chain of Nối từ takes a second syllable, and follows a friend'(page, server) {
    const { noitu } = messages;
    const friend = await server.newPlayer('Bình');
    await openGame(page, 'noitu');
    await page.api('/api/players', {});
    const { code } = await page.api('/api/noitu/rooms', { word: 'học sinh' });
    await page.open(`/noitu/room?code=${code}`);
    await page.enter(noitu.wordFrom('sinh'), 'viên');
    await page.shows('list', noitu.chain, 'sinh viên');
    await friend(`/api/noitu/rooms/${code}/play`, { word: 'viên chức' });
    // WebKit's driver reads no text from the players' names, which can be cut short.
    await page.shows('list', noitu.chain, 'viên chức');
  },

  async 'a leaderboard shows its entries, and follows new ones'(page, server) {
    await submitWords(server, await server.newPlayer(), 'ĐẠT', ['cat']);
    await page.open('/leaderboards?game=challenge&language=en');
    await page.shows('table', leaderboards.leaderboard, 'ĐẠT');
    await submitWords(server, await server.newPlayer(), 'KIM', ['world']);
    await page.shows('table', leaderboards.leaderboard, 'ĐẠT', 'KIM');
  },
};

for (const browser of Object.keys(LAUNCHERS)) {
  describe(browser, () => {
    const server = new Server();
    const page = new Page();
    before(async () => page.launch(browser, (await server.start()).url), TIME_LIMIT);
    after(() => page.close().finally(() => server.stop()), TIME_LIMIT);

    for (const [name, run] of Object.entries(RUNS)) {
      test(name, TIME_LIMIT, async () => {
        server.nextDay();
        try {
          await run(page, server);
        } finally {
          // A page's error says more than the wait that failed because of it.
          assert.deepEqual(await page.takeErrors(), []);
        }
      });
    }
  });
}

/** The rules open by themselves on a first visit. */
async function openGame(page, game) {
  await page.open(`/${game}`);
  await page.press(common.letsPlay);
}

async function ownName(page) {
  return (await page.api('/api/info')).player.name;
}

async function solveRound(page, server, game, near, target) {
  const { playerId } = await page.api('/api/players', {});
  await server.seedRound(game, playerId, target);
  await openGame(page, game);
  await page.enter(messages[game].yourGuess, near);
  await page.shows('list', doantu.guesses, near);
  await page.enter(messages[game].yourGuess, target);
  await page.find('button', doantu.again);
  assert.equal((await page.api(`/api/${game}/stats`)).solved, 1);
}

/**
 * Each thing is on the cell where the server has it, in a hue of its own. A browser that does not
 * understand the board's styles paints it black.
 */
function assertPainted(page, board) {
  const leads = (channel, ...others) => others.every((other) => channel > other + 30);
  const things = [
    ['an apple is red', board.apples, ([red, green, blue]) => leads(red, green, blue)],
    ['the snake is green', [board.snake[1]], ([red, green, blue]) => leads(green, red, blue)],
    ['its rival is purple', board.opponent.slice(1, 2), ([, green, blue]) => leads(blue, green)],
  ];
  const taken = [...board.apples, ...board.rocks, ...board.snake, ...board.opponent];
  return eventually(async () => {
    const colours = await page.boardColours(SIDE);
    const ground = colours.map((_, cell) => cell).filter((cell) => !taken.includes(cell));
    const isPale = (colour) => Math.min(...colour) > 160;
    for (const [claim, cells, holds] of [...things, ['the ground is pale', ground, isPale]]) {
      for (const cell of cells) {
        assert.ok(holds(colours[cell]), `Expected that ${claim}: cell ${cell} is ${colours[cell]}`);
      }
    }
  });
}
