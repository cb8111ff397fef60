// Letters, or a game like it, on the home page and the profile.

import { h } from '../core/dom.js';
import { languageName, messages } from '../core/language.js';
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
  /**
   * In each language that was played. Only one that is not the player's usual is named.
   * @param {Api.Stats} stats
   */
  function playedRecords(stats) {
    const records = [];
    for (const [edition, record] of Object.entries(stats.puzzleGames)) {
      const [game, language] = edition.split('.');
      if (game !== id || record.played === 0) continue;
      if (language === puzzleLanguage()) records.unshift({ ...record, label: '' });
      else records.push({ ...record, label: languageName(language) });
    }
    return records;
  }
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
    hasResults: (stats) => playedRecords(stats).length > 0,
    profileCard(stats) {
      const { profile } = messages;
      const parts = playedRecords(stats).flatMap(
        ({ label, played, won, streak, longestStreak }) => [
          label && h('h3', { class: 'eyebrow' }, label),
          figures(
            [profile.played, played],
            [profile.winRate, `${Math.round((100 * won) / played)}%`],
            [profile.streak, streak],
            [profile.longest, longestStreak],
          ),
        ],
      );
      return card(messages[id].name, ...parts);
    },
    shareLine(stats) {
      const texts = playedRecords(stats).map(
        ({ label, played, won, streak }) =>
          `${messages[id].name}${label && ` (${label})`} ${won}/${played} 🔥 ${streak}`,
      );
      return { emoji: '🧩', text: texts.join(' · ') };
    },
  };
}
