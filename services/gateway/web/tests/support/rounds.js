// Moves in Doantu and semantle.

import { expect } from '@playwright/test';
import { api, button, confirm, enter } from './play.js';

export const itemsOf = (page, name) => page.getByRole('list', { name }).getByRole('listitem');
export const guesses = (page) => itemsOf(page, 'Your guesses');
export const latest = (page) => page.getByRole('list', { name: 'Latest' });

/** A throwaway player gives up, to learn a day's word and its neighbours, nearest first. */
export async function learnDailyWord(server, game, date = server.today) {
  const quitter = await server.newPlayer();
  const { target, nearest } = await quitter(`/api/${game}/daily/giveup`, { date });
  return { target, nearest: nearest.map(({ canonical }) => canonical) };
}

/** Gives a player without a browser a daily round of these words. */
export async function playDaily(server, game, name, words) {
  const player = await server.newPlayer(name);
  for (const word of words) await player(`/api/${game}/daily/guess`, { word });
}

/** Plays words that the game knows, and waits for each answer. */
export async function guess(page, ...words) {
  for (const word of words) {
    await enter(page, word);
    await expect(latest(page).getByText(word, { exact: true })).toBeVisible();
  }
}

export async function takeHint(page) {
  await button(page, 'Hint').click();
  await confirm(page, 'Take a hint');
  await expect(latest(page)).toContainText('Hint');
}

export async function giveUp(page) {
  await button(page, 'Give up').click();
  await confirm(page, 'Give up');
}

export const signUp = (page, name) => api(page, '/api/players', { name });

/**
 * Keeps all that the API sends to a page from now on, streams included. The function that this
 * returns tells whether a word was a value in it, or stands in the page or its storage.
 */
export async function watchForWords(page) {
  await page.addInitScript(() => {
    const { fetch } = window;
    window.received = '';
    const keep = (text) => void (window.received += text);
    window.fetch = async (...request) => {
      const response = await fetch(...request);
      const copy = response.clone().body?.pipeThrough(new TextDecoderStream());
      copy?.pipeTo(new WritableStream({ write: keep })).catch(() => {});
      return response;
    };
  });
  return (word) =>
    page.evaluate((sought) => {
      const texts = [...document.querySelectorAll('main *')].map((node) => node.textContent);
      const data = window.received + Object.values(localStorage).join();
      return texts.includes(sought) || new RegExp(`"${sought}"(?!:)`).test(data);
    }, word);
}
