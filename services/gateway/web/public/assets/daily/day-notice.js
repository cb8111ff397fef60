// What a daily page says about days: its subtitle, its reminders, and a banner once the next begins.

import { fill, h, reveal } from '../core/dom.js';
import { formatDate, formatMoment, messages } from '../core/language.js';
import { refresh, rewriteAddress } from '../core/router.js';
import { info, now } from '../core/session.js';
import { showToast } from '../ui/toast.js';
import { banner } from '../ui/widgets.js';

/**
 * @param {import('./game.js').Day} day
 * @param {string} todaysAddress
 * @param {import('../games.js').Reminder[]} reminders
 */
export function dayNotice({ date, number, nextAt, closesAt }, todaysAddress, reminders) {
  const subtitle = h('span');
  const banners = reminders.map(({ text, action, href }) => banner(text, action, href));
  const dayBanner = h('div', { class: 'day-notice', role: 'status' });
  // A day that was chosen from the archive needs no warning that it has closed.
  const wasOpen = now() < closesAt;
  const { fromArchive, backToToday } = messages.daily;
  const archiveBanner = !wasOpen && banner(fromArchive, backToToday, todaysAddress, 'slim');
  let shownText = '';

  /** @param {{ isRanked: boolean, hasMovesLeft: boolean }} game */
  function draw({ isRanked, hasMovesLeft }) {
    const { unranked, newDay, dayClosed, newPuzzle } = messages.common;
    subtitle.textContent = [number && `#${number}`, formatDate(date), !isRanked && unranked]
      .filter(Boolean)
      .join(' · ');
    reminders.forEach(({ until = Infinity }, index) => (banners[index].hidden = until <= now()));
    const isDue = wasOpen && hasMovesLeft && nextAt <= now();
    const warning = now() < closesAt ? newDay(formatMoment(closesAt)) : dayClosed;
    const text = isDue ? warning : '';
    if (text === shownText) return;
    shownText = text;
    fill(dayBanner, isDue && banner(text, newPuzzle, todaysAddress));
    if (isDue) reveal(dayBanner);
  }

  /**
   * For a page that was opened as "today". Once its day has ended, a game that was begun stays,
   * under an address that a reload comes back to; an untouched one gives way to the new day's.
   * @param {boolean} hasBegun
   * @param {string} datedAddress
   */
  async function passMidnight(hasBegun, datedAddress) {
    if (info.today <= date) return;
    if (hasBegun) return rewriteAddress(datedAddress);
    await refresh();
    showToast(messages.common.turnedToNewDay);
  }

  const changesAt = [nextAt, closesAt, ...reminders.flatMap(({ until }) => until ?? [])];
  return {
    subtitle,
    banners: [archiveBanner, ...banners, dayBanner],
    changesAt,
    draw,
    passMidnight,
  };
}

/**
 * A puzzle without a day never closes, and has no next one.
 * @returns {ReturnType<typeof dayNotice>}
 */
export const undatedNotice = () => ({
  subtitle: h('span', {}, messages.puzzles.unranked),
  banners: [],
  changesAt: [],
  draw() {},
  async passMidnight() {},
});
