// What a daily game says about its day: in its subtitle, and in a banner once the next has begun.

import { fill, h, reveal } from '../core/dom.js';
import { formatDate, formatMoment, messages } from '../core/language.js';
import { refresh, rewriteAddress } from '../core/router.js';
import { now } from '../core/session.js';
import { showToast } from './toast.js';
import { banner } from './widgets.js';

/** @typedef {{ date: string, nextAt: number, closesAt: number }} Day */

export class DayNotice {
  subtitle = h('span');
  banner = h('div', { class: 'day-notice', role: 'status' });
  #day;
  #todaysAddress;
  /** A day that was chosen from the archive needs no warning that it has closed. */
  #wasOpen;
  #text = '';

  /**
   * @param {Day} day
   * @param {string} todaysAddress
   */
  constructor(day, todaysAddress) {
    this.#day = day;
    this.#todaysAddress = todaysAddress;
    this.#wasOpen = now() < day.closesAt;
  }

  /** @param {{ isRanked: boolean, hasMovesLeft: boolean }} game */
  draw({ isRanked, hasMovesLeft }) {
    const { date, nextAt, closesAt } = this.#day;
    const { unranked, newDay, dayClosed, newPuzzle } = messages.common;
    this.subtitle.textContent = formatDate(date) + (isRanked ? '' : ` · ${unranked}`);
    const isDue = this.#wasOpen && hasMovesLeft && nextAt <= now();
    const warning = now() < closesAt ? newDay(formatMoment(closesAt)) : dayClosed;
    const text = isDue ? warning : '';
    if (text === this.#text) return;
    this.#text = text;
    fill(this.banner, isDue && banner(text, newPuzzle, this.#todaysAddress));
    if (isDue) reveal(this.banner);
  }
}

/**
 * For a page that showed "today" when its day ended. A game that was begun stays, under an address
 * that a reload comes back to; an untouched one gives way to the new day's.
 * @param {boolean} hasBegun
 * @param {string} datedAddress
 */
export async function passMidnight(hasBegun, datedAddress) {
  if (hasBegun) return rewriteAddress(datedAddress);
  await refresh();
  return showToast(messages.common.turnedToNewDay);
}
