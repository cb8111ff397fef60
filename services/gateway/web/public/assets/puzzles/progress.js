// Letters, or a game like it, on the home page and the profile.

import { messages } from '../core/language.js';
import { info } from '../core/session.js';
import { loadReminders } from '../daily/reminders.js';
import { card, figures, streakChip } from '../ui/widgets.js';
import { dailyPuzzle, loadRecord, puzzleLanguage, resultLabel } from './game.js';

/**
 * @param {import('./game.js').GameId} id
 * @param {string} emoji
 * @param {typeof resultLabel} [describe]
 * @returns {import('../games.js').Progress}
 */
export function puzzleProgress(id, emoji, describe = resultLabel) {
  /** @param {Api.Stats} stats */
  const recordIn = (stats) => stats.puzzleGames[`${id}.${puzzleLanguage()}`];
  return {
    emoji,
    async loadStatus() {
      const { home } = messages;
      const days = info.player ? (await loadRecord(id, puzzleLanguage())).days : [];
      const today = days.find(({ date }) => date === info.today);
      if (!today) return { label: home.notStarted, action: home.play };
      const isDone = today.status !== 'playing';
      return { label: describe(today), action: isDone ? home.results : home.resume, isDone };
    },
    loadReminders: () => loadReminders(dailyPuzzle(id, puzzleLanguage())),
    homeChip: (stats) => streakChip(recordIn(stats).streak),
    hasResults: (stats) => recordIn(stats).played > 0,
    profileCard(stats) {
      const { played, won, streak, longestStreak } = recordIn(stats);
      const { profile } = messages;
      const winRate = `${Math.round((100 * won) / played)}%`;
      return card(
        messages[id].name,
        figures(
          [profile.played, played],
          [profile.winRate, winRate],
          [profile.streak, streak],
          [profile.longest, longestStreak],
        ),
      );
    },
    shareLine(stats) {
      const { played, won, streak } = recordIn(stats);
      return { emoji: '🧩', text: `${messages[id].name} ${won}/${played} 🔥 ${streak}` };
    },
  };
}
