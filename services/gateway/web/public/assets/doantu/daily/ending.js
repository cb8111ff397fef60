// What the end of a daily round adds: the streak, and how the others did.

import { h } from '../../core/dom.js';
import { messages } from '../../core/language.js';
import { topCard } from '../../leaderboards/live.js';
import { namePrompt } from '../../leaderboards/name-prompt.js';
import { spreadCard } from '../../leaderboards/spread.js';
import { withheldNote } from '../../leaderboards/withheld.js';
import { nextPuzzle } from '../../ui/countdown.js';
import { shareResultButton } from '../../ui/share.js';
import { button, streakChip } from '../../ui/widgets.js';
import { endingStage } from '../ending.js';
import { openArchive } from './archive.js';
import { dayAddress } from './requests.js';
import { uncountedCard } from './uncounted.js';

/**
 * @param {import('../variants.js').Variant} variant
 * @param {Api.DailyRound} round
 * @param {Api.Ending} ending
 * @param {AbortSignal} signal
 */
export function dailyEnding(variant, round, ending, signal) {
  const { game } = variant;
  const { date, ranked, leaderboardId: id, closesAt } = round;
  const summary = [
    ranked
      ? streakChip(ending.streak ?? 0)
      : h('p', { class: 'unranked' }, messages.define.gameUnranked),
    withheldNote(({ leaderboardId }) => leaderboardId === id, signal),
    h(
      'div',
      { class: 'actions' },
      shareResultButton(ending.shareText, dayAddress(game, date)),
      button(messages.daily.archive, () => openArchive(game)),
    ),
    nextPuzzle(round.nextAt, dayAddress(game)),
  ];
  const cards = [
    spreadCard({ id, measure: 'guesses', known: ending.spread }, signal),
    topCard({ id, closesAt }, `/leaderboards?game=${game}-daily&date=${date}`, signal),
    ranked && round.solved && namePrompt(),
    uncountedCard(variant, date),
  ];
  return endingStage(variant, round, ending, { summary, cards });
}
