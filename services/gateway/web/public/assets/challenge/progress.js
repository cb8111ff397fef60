import { messages } from '../core/language.js';
import { info } from '../core/session.js';
import { wordLanguage } from '../core/word-language.js';
import { card, figures, streakChip } from '../ui/widgets.js';
import { remindersOf } from './reminders.js';
import { loadGames } from './requests.js';

/** @import { Progress, Status } from '../games.js' */

/** @type {Progress} */
export const progress = {
  emoji: '🐍',
  loadStatus,
  hasResults: ({ record }) => record.challengesPlayed > 0,
  profileCard,
  loadReminders: async () => remindersOf(await loadGames()),
  homeChip: ({ record }) => streakChip(record.challengeStreak.current),
  shareLine: ({ record: { bestChallengeScore, challengeStreak } }) => ({
    emoji: '🐍',
    text: `${messages.challenge.name} ${bestChallengeScore} · 🔥 ${challengeStreak.current}`,
  }),
};

/**
 * A game in another language counts too, where there is none in the player's own.
 * @returns {Promise<Status>}
 */
async function loadStatus() {
  const { home, snake } = messages;
  const games = await loadGames(info.today);
  const own = games.find(({ language }) => language === wordLanguage());
  const game = own ?? games.at(0);
  if (!game) return { label: home.notStarted, action: home.play };
  const { challengeId, words, score, isOver, isSubmitted } = game;
  const href = own ? undefined : `/challenge?id=${challengeId}`;
  if (isSubmitted) {
    return { label: `✓ ${snake.points(score)}`, action: home.results, isDone: true, href };
  }
  return {
    label: home.underway(words, score),
    action: isOver ? home.submit : home.resume,
    isDone: isOver,
    href,
  };
}

/** @param {Api.Stats} stats */
function profileCard({ record: { challengesPlayed, bestChallengeScore, challengeStreak } }) {
  return card(
    messages.challenge.name,
    figures(
      [messages.profile.played, challengesPlayed],
      [messages.profile.bestScore, bestChallengeScore],
      [messages.profile.streak, challengeStreak.current],
      [messages.profile.longest, challengeStreak.longest],
    ),
  );
}
