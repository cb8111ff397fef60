// Moves that several tests make.

import { expect } from '@playwright/test';
import { steer } from '../../public/assets/snake/step.js';

export const WORDS =
  `cat dog sun map tea ink fox bee owl hat pen key box jam net pig van web zoo ant
  cup bed log rug mud red lip bus under world apple house river cloud bread light music dream
  stone table`.split(/\s+/);

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const link = (page, name) => page.getByRole('link', { name, exact: true });
export const heading = (page, name) => page.getByRole('heading', { name });
export const field = (page) => page.locator('main input[data-first-focus]');
export const playedWords = (page) =>
  page.getByRole('list', { name: 'Words played' }).getByRole('listitem');
export const boardRows = (page) =>
  page.getByRole('table', { name: 'Leaderboard' }).locator('tbody tr:not(.gap)');

export async function enter(page, word) {
  await expect(page.locator('.notice.busy')).toHaveCount(0);
  await field(page).fill(word);
  await field(page).press('Enter');
}

export async function confirm(page, action) {
  await page.getByRole('dialog').getByRole('button', { name: action, exact: true }).click();
}

/** A request with the page's own cookie. */
export async function api(page, path, data) {
  const response = await page.request.fetch(path, { method: data ? 'POST' : 'GET', data });
  expect(response.ok(), await response.text()).toBe(true);
  return response.json();
}

/** One player loses to learn today's word, and another wins to learn the word's neighbours. */
export async function solveDefine(server) {
  const loser = await server.newPlayer();
  let game = await loser('/api/define/today');
  while (!game.answer) game = await loser('/api/define/pass', { wordId: game.wordId });
  const { wordId, answer } = game;
  const scout = await server.newPlayer('Scout');
  await scout('/api/define/guess', { wordId, guess: answer });
  const { bonusRound } = await scout('/api/bonus/skip', { wordId });
  const nearestFirst = bonusRound.neighbors
    .filter(({ offset }) => offset)
    .sort((a, b) => Math.abs(a.offset) - Math.abs(b.offset));
  const neighbours = nearestFirst.map(({ word }) => word);
  const far = answer < 'm' ? 'zebra' : 'apple';
  return { answer, neighbours, far, wrong: WORDS.filter((word) => word !== answer) };
}

/** An unused word that does not crash, if there is one; of those, the one that eats most. */
export function safeWord(board, used) {
  const merit = (word) => {
    const { crash, steps } = steer(board, word);
    return crash ? -1 : steps.filter((step) => step.eats).length;
  };
  return WORDS.filter((word) => !used.includes(word)).sort((a, b) => merit(b) - merit(a))[0];
}

/**
 * Plays today's English challenge in the page, for some words or to its end. Returns the server's
 * view of them.
 */
export async function playChallenge(page, server, count = 12) {
  const wordHistory = [];
  const replay = () =>
    api(page, '/api/challenge/replay', {
      challengeId: `${server.today}-en`,
      language: 'en',
      wordHistory,
    });
  let game = await replay();
  while (!game.over && wordHistory.length < count) {
    wordHistory.push(safeWord(game.board, wordHistory));
    await enter(page, wordHistory.at(-1));
    game = await replay();
    if (game.over) await expect(page.getByRole('textbox', { name: 'Initials' })).toBeVisible();
    else await expect(playedWords(page)).toHaveCount(wordHistory.length);
  }
  return { ...game, wordHistory };
}

export async function skipBonus(page, label = 'Skip to Results') {
  await button(page, label).click();
  await confirm(page, 'End the round');
  // The round has ended only once the server has answered.
  await expect(page.getByText(label)).toHaveCount(0);
}

export async function stopChallenge(page) {
  await button(page, 'End the game here').click();
  await confirm(page, 'End the game');
  // The game has ended only once the server has answered.
  await expect(page.getByText('End the game here')).toHaveCount(0);
}

export async function submitInitials(page, initials) {
  await page.getByRole('textbox', { name: 'Initials' }).fill(initials);
  await button(page, 'Submit').click();
}

/** Gives a player without a browser an entry in today's challenge. */
export function submitWords(server, player, initials, wordHistory) {
  return player('/api/challenge/submit', {
    challengeId: `${server.today}-en`,
    language: 'en',
    wordHistory,
    initials,
  });
}

/** Opens a round whose target is known. */
export async function openRound(page, server, game, target) {
  const player =
    (await api(page, '/api/info')).player?.id ?? (await api(page, '/api/players', {})).playerId;
  await server.seedRound(game, player, target);
  await page.goto(`/${game}`);
}
