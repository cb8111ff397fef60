// Yesterday's word, while it is unfinished and still counts.

import { formatMoment, messages } from '../../core/language.js';
import { loadOpenYesterday } from '../../core/yesterday.js';
import { dayAddress, loadDay } from './requests.js';

/**
 * @param {import('../variants.js').Variant['game']} game
 * @returns {Promise<import('../../games.js').Reminder[]>}
 */
export async function loadReminders(game) {
  const round = await loadOpenYesterday((date) => loadDay(game, date));
  if (!round?.guesses.length || round.ending || round.wordIsGone) return [];
  return [
    {
      text: messages.daily.unfinished(messages[game].name, formatMoment(round.closesAt)),
      action: messages.define.finishYesterday,
      href: dayAddress(game, round.date),
      until: round.closesAt,
    },
  ];
}
