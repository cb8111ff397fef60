// What the end of a daily round adds: the streak, and guesses that no longer count.

import { namePrompt } from '../../leaderboards/name-prompt.js';
import { streakChip } from '../../ui/widgets.js';
import { meritOf } from '../board.js';
import { endingParts } from '../ending.js';
import { uncountedCard } from './uncounted.js';

/**
 * @param {import('../variants.js').Variant} variant
 * @param {import('./game.js').DailyRound} round One that is over.
 * @returns {import('../../daily/ending.js').Ending}
 */
export function wordEnding(variant, round) {
  const { date, ranked, solved } = round;
  const ending = /** @type {Api.Ending} */ (round.ending);
  const { heading, path, nearest } = endingParts(variant, round, ending);
  return {
    result: heading,
    merit: meritOf(round),
    streak: streakChip(ending.streak ?? 0),
    shareText: ending.shareText,
    spread: { measure: 'guesses', known: ending.spread },
    aboveBoards: path,
    belowBoards: [ranked && solved && namePrompt(), uncountedCard(variant, date), nearest],
  };
}
