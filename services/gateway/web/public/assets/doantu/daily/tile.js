// The daily word on the home page.

import { messages } from '../../core/language.js';
import { info } from '../../core/session.js';
import { streakChip } from '../../ui/widgets.js';

/**
 * @param {import('../variants.js').Variant} variant
 * @param {Api.DailyStats | undefined} stats
 * @returns {import('../../games.js').Tile}
 */
export function dailyTile({ game, language }, stats) {
  return {
    id: game,
    href: `/${game}/daily`,
    name: messages[game].dailyName,
    description: messages[game].dailyDescription,
    status: statusOf(stats?.days.find(({ date }) => date === info.today)),
    chip: streakChip(stats?.streak ?? 0),
    emoji: '🎯',
    language,
  };
}

/**
 * @param {Api.DailyResult | undefined} day
 * @returns {import('../../games.js').Status}
 */
export function statusOf(day) {
  const { home } = messages;
  if (!day) return { label: home.notStarted, action: home.play };
  if (day.status === 'playing') return { label: messages.daily.underway, action: home.resume };
  const label = day.status === 'solved' ? `✓ ${home.solvedIn(day.guessCount)}` : home.notSolved;
  return { label, action: home.results, isDone: true };
}
