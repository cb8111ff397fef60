import { h } from '../core/dom.js';
import { formatDate, languageName, messages } from '../core/language.js';
import { info, now } from '../core/session.js';
import { allSaves } from './saves.js';

/** @import { Save } from './saves.js' */

/**
 * A banner for each other game whose score would be lost when its day closes.
 * @param {string} shownId
 */
export function unsentReminders(shownId) {
  return allSaves()
    .filter((game) => game.challengeId !== shownId && needsReminder(game))
    .map(banner);
}

/** @param {Save} game */
const needsReminder = (game) =>
  !game.sent && game.closesAt > now() && (game.ended || game.date < info.today);

/** @param {Save} game */
function banner({ challengeId, score, date, language, ended }) {
  const day = `${formatDate(date, { day: 'numeric', month: 'long' })}, ${languageName(language)}`;
  const action = ended ? messages.challenge.submitLater : messages.challenge.finish;
  return h(
    'p',
    { class: 'banner' },
    h('span', {}, messages.challenge.pending(score, day)),
    h('a', { class: 'button small primary', href: `/challenge?id=${challengeId}` }, action),
  );
}
