import { figures } from '../ui/widgets.js';
import { text } from './text.js';

/** @param {Api.RoundStats} stats */
export function roundFigures({ played, solved, totalGuesses, bestGuessCount }) {
  return figures(
    [text.played, played],
    [text.solvedCount, solved],
    [text.best, bestGuessCount ?? '–'],
    [text.average, played ? Math.round(totalGuesses / played) : '–'],
  );
}
