// Scores that were not submitted, while they still can be.

import { formatDate, formatMoment, languageName, messages } from '../core/language.js';
import { info, now } from '../core/session.js';

/**
 * @param {Api.ChallengeGame[]} games
 * @returns {import('../games.js').Reminder[]}
 */
export const remindersOf = (games) => games.filter(needsReminder).map(reminder);

/** @param {Api.ChallengeGame} game */
function needsReminder({ isSubmitted, isOver, words, date, closesAt }) {
  return !isSubmitted && words > 0 && now() < closesAt && (isOver || date < info.today);
}

/** @param {Api.ChallengeGame} game */
function reminder({ challengeId, score, date, language, isOver, closesAt }) {
  const { pending, submitLater, finish } = messages.challenge;
  const day = `${formatDate(date, { day: 'numeric', month: 'long' })}, ${languageName(language)}`;
  return {
    text: pending(score, day, formatMoment(closesAt)),
    action: isOver ? submitLater : finish,
    href: `/challenge?id=${challengeId}`,
    until: closesAt,
  };
}
