import { messages } from '../core/language.js';
import { figures } from '../ui/widgets.js';

/** @param {Api.RoundStats} stats */
export function roundFigures({ played, solved, totalGuesses, bestGuessCount }) {
  return figures(
    [messages.doantu.played, played],
    [messages.doantu.solvedCount, solved],
    [messages.doantu.best, bestGuessCount ?? '–'],
    [messages.doantu.average, played ? Math.round(totalGuesses / played) : '–'],
  );
}

/** @param {Api.DailyStats} stats */
export function dailyFigures({ played, solved, streak, longestStreak }) {
  return figures(
    [messages.doantu.played, played],
    [messages.doantu.solvedCount, solved],
    [messages.profile.streak, streak],
    [messages.profile.longest, longestStreak],
  );
}
