// Scores that were not submitted: while they can be submitted, and once when that has passed.

import { formatDate, formatMoment, languageName, messages } from '../core/language.js';
import { info, now } from '../core/session.js';
import { loadChallenge } from './requests.js';
import { allSaves, updateSave } from './saves.js';

/** @import { Reminder } from '../games.js' */
/** @import { Save } from './saves.js' */

/**
 * @param {string} [shownId] A game that needs none, because it is on the page.
 * @returns {Promise<Reminder[]>}
 */
export async function loadReminders(shownId) {
  const saves = allSaves().filter((save) => save.challengeId !== shownId && needsReminder(save));
  const areSent = await Promise.all(saves.map(wasSentAfterAll));
  return saves.filter((_, index) => !areSent[index]).map(reminder);
}

/**
 * Opening a game after its day has closed saves it again, which ends its reminder.
 * @param {Save} save
 */
function needsReminder({ sent, words, ended, date, savedAt, closesAt }) {
  return !sent && words.length > 0 && savedAt < closesAt && (ended || date < info.today);
}

/**
 * A reply may have been lost, or the day's entry made on another device.
 * @param {Save} save
 */
async function wasSentAfterAll({ challengeId }) {
  const challenge = await loadChallenge(challengeId).catch(() => undefined);
  if (challenge?.entry) updateSave(challenge, { sent: true });
  return Boolean(challenge?.entry);
}

/**
 * @param {Save} save
 * @returns {Reminder}
 */
function reminder({ challengeId, score, date, language, ended, closesAt }) {
  const { pending, missed, submitLater, finish, seeRecap } = messages.challenge;
  const day = `${formatDate(date, { day: 'numeric', month: 'long' })}, ${languageName(language)}`;
  const href = `/challenge?id=${challengeId}`;
  if (closesAt <= now()) {
    return { text: missed(score, day), action: ended ? seeRecap : finish, href };
  }
  return {
    text: pending(score, day, formatMoment(closesAt)),
    action: ended ? submitLater : finish,
    href,
    until: closesAt,
  };
}
