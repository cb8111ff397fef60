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
