// How far the player has come in each game.

import { call } from '../core/api.js';
import { info } from '../core/session.js';
import { wordLanguage } from '../core/word-language.js';
import { challengeIdOf, loadChallenge } from '../challenge/requests.js';
import { loadSave } from '../challenge/saves.js';
import { text } from './text.js';

/** @typedef {{ label?: string, action: string, isDone?: boolean }} State */

export const todaysChallengeId = () => challengeIdOf(info.today, wordLanguage());

/** @returns {Promise<State>} */
export async function defineState() {
  /** @type {Api.DefineGame | null | undefined} */
  const game = info.player && (await call('GET', '/api/define/today'));
  if (!game?.guesses.length) return { label: text.notStarted, action: text.play };
  if (game.status === 'playing') return { label: text.atClue(game.clues.length), action: text.resume };
  const label = game.status === 'won' ? `✓ ${text.solvedIn(game.guesses.length)}` : text.notSolved;
  return game.bonusRound?.over === false
    ? { label, action: text.playBonus }
    : { label, action: text.results, isDone: true };
}

/** @returns {Promise<State>} */
export async function challengeState() {
  const challenge = await loadChallenge(todaysChallengeId());
  const [{ entry }, { words, score, ended }] = [challenge, loadSave(challenge)];
  if (entry) return { label: `✓ ${text.scored(entry.score, entry.rank)}`, action: text.results, isDone: true };
  if (words.length === 0) return { label: text.notStarted, action: text.play };
  return { label: text.underway(words.length, score), action: ended ? text.submit : text.resume };
}

/** @returns {Promise<State>} */
export async function duelState() {
  /** @type {Api.DuelList | null | undefined} */
  const list = info.player && (await call('GET', '/api/duels'));
  const waiting = list?.duels.filter((duel) => duel.myTurn).length;
  return waiting ? { label: text.yourTurn(waiting), action: text.resume } : { action: text.play };
}

/**
 * Reads the guesses, because asking for the round would start one.
 * @param {'doantu' | 'semantle'} game
 * @returns {Promise<State>}
 */
export async function roundState(game) {
  /** @type {Api.GuessList | null | undefined} */
  const page = info.player && (await call('GET', `/api/${game}/guesses?limit=1`));
  // A solved round stays stored, with its target on top at a similarity of exactly 1.
  const isUnderway = page && page.total > 0 && page.guesses[0].similarity < 1;
  return isUnderway ? { label: text.guessesSoFar(page.total), action: text.resume } : { action: text.play };
}
