// Moves in Nối từ. The word lists suggest words, and the server says which of them it takes.

import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { api, button, confirm, enter } from './play.js';
import { itemsOf, signUp } from './rounds.js';
import { ROOT } from './server.js';

export const OPENING = 'học sinh';
/** The last of these is the round's tenth word, and a dead end. */
export const TO_A_WIN = [
  'sinh hoạt',
  'hoạt động',
  'động viên',
  'viên chức',
  'chức năng',
  'năng lượng',
  'lượng giác',
  'giác quan',
  'quan quách',
];

let listed;

export const links = (page) => itemsOf(page, 'The chain');
export const lastRound = (page) => page.getByRole('region', { name: 'The last round' });

/** The chain of the room that a page shows. */
export function chainOf(page) {
  return api(page, `/api/noitu/rooms/${new URL(page.url()).searchParams.get('code')}`);
}

function listedWords() {
  return ['lexicon', 'phrases']
    .map((name) => join(ROOT, 'crates/vectors-vi', name))
    .flatMap((folder) => readdirSync(folder).map((file) => join(folder, file)))
    .flatMap((file) => readFileSync(file, 'utf8').match(/^\p{Ll}+ \p{Ll}+(?=\t)/gmu) ?? []);
}

/** The unused words that could come next, each with its continuations, the fewest first. */
export async function nextWords(server, { nextSyllable, words }) {
  listed ??= [...new Set(listedWords())];
  const found = [];
  for (const word of listed.filter((each) => each.startsWith(`${nextSyllable} `))) {
    if (words.some((link) => link.word === word)) continue;
    const response = await fetch(`${server.url}/api/noitu/words/${encodeURIComponent(word)}`);
    const { known, continuations } = await response.json();
    if (known) found.push({ word, continuations });
  }
  return found.sort((first, second) => first.continuations - second.continuations);
}

/** A dead end if one would win, and else a word that is easy to follow. */
export async function bestWord(server, chain) {
  const words = await nextWords(server, chain);
  const wins = chain.length >= 9 && words[0]?.continuations === 0;
  return words.at(wins ? 0 : -1)?.word;
}

/** Resolves to the server's reply. */
export async function playWord(page, typed) {
  const reply = page.waitForResponse('**/play');
  await enter(page, typed);
  return (await reply).json();
}

export async function skipRound(page) {
  const reply = page.waitForResponse('**/skip');
  await button(page, 'Skip').click();
  await confirm(page, 'Skip');
  return (await reply).json();
}

export async function openRoom(page, wish) {
  await signUp(page);
  const { code } = await api(page, '/api/noitu/rooms', wish);
  await page.goto(`/noitu/room?code=${code}`);
  await expect(links(page)).toHaveCount(1);
  return code;
}
