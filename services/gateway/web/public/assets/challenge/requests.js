import { call, withQuery } from '../core/api.js';
import { callAsPlayer, info } from '../core/session.js';
import { LIVES } from '../ui/hearts.js';

export const GAMES_PATH = '/api/challenge/games';

/**
 * @param {string} date
 * @param {string} language
 */
export const challengeIdOf = (date, language) => `${date}-${language}`;

/** @param {string} challengeId */
export const challengePath = (challengeId) => `/api/challenge/${encodeURIComponent(challengeId)}`;

/**
 * @param {string} challengeId
 * @returns {Promise<Api.Challenge>}
 */
export const loadChallenge = (challengeId) => call('GET', challengePath(challengeId));

/**
 * The player's games in every language, newest first.
 * @param {string} [from] By default, yesterday.
 */
export async function loadGames(from) {
  /** @type {{ games: Api.ChallengeGame[] }} */
  const { games } = info.player
    ? await call('GET', withQuery(GAMES_PATH, { from }))
    : { games: [] };
  return games;
}

/**
 * The game as far as the server has recorded it.
 * @param {Api.Challenge} challenge
 * @returns {Promise<Api.Replay>}
 */
export async function resume({ challengeId, language, board, entry, progress = [] }) {
  const wordHistory = entry?.wordHistory ?? progress;
  if (wordHistory.length === 0) {
    return {
      board,
      boards: [board],
      plays: [],
      score: 0,
      lives: LIVES,
      over: false,
      shareText: '',
    };
  }
  const body = { challengeId, language, wordHistory, withBoards: true };
  return call('POST', '/api/challenge/replay', body);
}

/**
 * Plays the words, and has the server hold the player to them.
 * @param {Api.Challenge} challenge
 * @param {{ wordHistory: string[], isEnded?: boolean }} move
 * @returns {Promise<Api.Replay>}
 */
export function record({ challengeId, language }, move) {
  const body = { challengeId, language, ...move, withBoards: true };
  return callAsPlayer('POST', '/api/challenge/progress', body);
}

/**
 * @param {string} challengeId
 * @param {string | undefined} entryId
 * @returns {Promise<Api.Recap>}
 */
export function loadRecap(challengeId, entryId) {
  return call('GET', withQuery(`/api/challenge/${challengeId}/recap`, { entry: entryId }));
}

/** @param {Api.Replay} game */
export const wordsOf = (game) => game.plays.map((play) => play.word);
