// What Letters and the games like it have in common: an edition in each language, and its routes.

import { withQuery } from '../core/api.js';
import { messages } from '../core/language.js';
import { callAsPlayer } from '../core/session.js';
import { site } from '../core/site.js';
import { wordLanguage } from '../core/word-language.js';

/** @typedef {import('../games.js').Game['id']} GameId */
/** @typedef {Api.Standing & import('../daily/game.js').DailyPlay} DayPlay */

const EDITIONS = ['en', 'vi'];
const CHIP_STATES = { won: 'correct', lost: 'wrong', playing: 'passed' };

/** Those that the site speaks, or else English. */
export function puzzleLanguages() {
  const spoken = EDITIONS.filter((code) => site.languages.includes(code));
  return spoken.length > 0 ? spoken : ['en'];
}

/** @param {string | null} [asked] */
export function puzzleLanguage(asked) {
  const offered = puzzleLanguages();
  return (
    EDITIONS.find((code) => code === asked) ??
    offered.find((code) => code === wordLanguage()) ??
    offered[0]
  );
}

/**
 * @param {GameId} id
 * @param {string} language
 * @returns {Promise<Api.PuzzleRecord>}
 */
export const loadRecord = (id, language) =>
  callAsPlayer('GET', withQuery(`/api/${id}/daily/stats`, { language }));

/**
 * @param {GameId} id
 * @param {string} language
 * @param {string | null} [date]
 */
const dayPath = (id, language, date) =>
  withQuery(`/api/${id}/daily`, { language, date: date ?? '' });

/** @param {GameId} id */
export const firstRequestsOf = (id) => (/** @type {URLSearchParams} */ params) =>
  params.has('code') || params.has('make')
    ? []
    : [dayPath(id, puzzleLanguage(params.get('language')), params.get('date'))];

/** @param {{ status: Api.Standing['status'], guesses: number }} play */
export function resultLabel({ status, guesses }) {
  if (status === 'playing') return messages.daily.underway;
  return status === 'won' ? `✓ ${messages.home.solvedIn(guesses)}` : messages.home.notSolved;
}

/** @param {Api.Standing} play */
export const resultOfPuzzle = ({ status, guessCount }) => ({
  won: status === 'won',
  guesses: guessCount,
});

/** @param {{ status: Api.Standing['status'] }} play */
export const chipState = ({ status }) => CHIP_STATES[status];

/**
 * @template {Api.Standing} Play
 * @param {GameId} id
 * @param {string} language
 * @returns {import('../daily/game.js').DailyGame<Play & DayPlay>}
 */
export function dailyPuzzle(id, language) {
  return {
    id,
    language,
    path: `/${id}`,
    contestId: `${id}.${language}`,
    load: (date) => callAsPlayer('GET', dayPath(id, language, date)),
    movesIn: ({ guessCount }) => guessCount,
    isOver: ({ status }) => status !== 'playing',
    resultOf: resultOfPuzzle,
    async loadArchive() {
      const { firstDate, days } = await loadRecord(id, language);
      const played = days.map((day) => ({
        date: day.date,
        label: resultLabel(day),
        state: chipState(day),
      }));
      return { firstDate, played };
    },
  };
}
