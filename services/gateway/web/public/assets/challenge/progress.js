import { messages } from '../core/language.js';
import { info } from '../core/session.js';
import { wordLanguage } from '../core/word-language.js';
import { card, figures, streakChip } from '../ui/widgets.js';
import { loadReminders } from './reminders.js';
import { challengeIdOf, loadChallenge } from './requests.js';
import { isSaveBehind, resume } from './resume.js';
import { loadSave } from './saves.js';

/** @import { Progress, Status } from '../games.js' */

/** @type {Progress} */
export const progress = {
  loadStatus,
  profileCard,
  loadReminders,
  homeChip: ({ record }) => streakChip(record.challengeStreak.current),
  shareLine: ({ record: { bestChallengeScore, challengeStreak } }) => ({
    emoji: '🐍',
    text: `${messages.challenge.name} ${bestChallengeScore} · 🔥 ${challengeStreak.current}`,
  }),
};

/** @returns {Promise<Status>} */
async function loadStatus() {
  const challenge = await loadChallenge(challengeIdOf(info.today, wordLanguage()));
  const { entry } = challenge;
  if (isSaveBehind(challenge)) await resume(challenge);
  const { words, score, ended } = loadSave(challenge);
  if (entry) {
    return {
      label: `✓ ${messages.home.scored(entry.score, entry.rank)}`,
      action: messages.home.results,
      isDone: true,
    };
  }
  if (words.length === 0) return { label: messages.home.notStarted, action: messages.home.play };
  return {
    label: messages.home.underway(words.length, score),
    action: ended ? messages.home.submit : messages.home.resume,
  };
}

/** @param {Api.Stats} stats */
function profileCard({ record: { challengesPlayed, bestChallengeScore, challengeStreak } }) {
  return card(
    messages.challenge.name,
    figures(
      [messages.profile.played, challengesPlayed],
      [messages.profile.bestScore, challengesPlayed ? bestChallengeScore : '–'],
      [messages.profile.streak, challengeStreak.current],
      [messages.profile.longest, challengeStreak.longest],
    ),
  );
}
