// A word's position among all common words: 0 is the target, and 1 the nearest to it.

import { formatNumber } from '../core/language.js';

/** Somewhat past the coldest word, so that it too has a bar. */
const END_OF_SCALE = 30_000;
/** Where positions end on a phow2sim server, and in rounds from before there were any. */
const LAST_KNOWN = 1000;

/**
 * Up to which position, the style and the sign. The signs are those of a daily round's share text.
 * @type {[number, string, string][]}
 */
const BANDS = [
  [0, 'bullseye', '🎯'],
  [100, 'hot', '🔥'],
  [1000, 'warm', '🌡️'],
  [4000, 'mild', '😐'],
  [10_000, 'cold', '❄️'],
  [Infinity, 'cold', '🥶'],
];

/**
 * From 0 to 1 on a log scale, where halving the position is always the same step.
 * @param {number} position
 */
export function closeness(position = END_OF_SCALE) {
  return Math.max(0, 1 - Math.log1p(position) / Math.log1p(END_OF_SCALE));
}

/**
 * Words without a position can still be compared by their warmth.
 * @param {Api.ScoredWord} word
 */
export function barLength({ position, warmth }) {
  return position === undefined
    ? Math.min(warmth / 100, closeness(LAST_KNOWN))
    : closeness(position);
}

/** @param {number} position */
export function bandOf(position = Infinity) {
  const [, style, sign] = BANDS.find(([upTo]) => position <= upTo) ?? BANDS[0];
  return { style, sign };
}

/** @param {number | undefined} position */
export function describePosition(position) {
  if (position === undefined) return `${formatNumber(LAST_KNOWN)}+`;
  return position === 0 ? bandOf(0).sign : `#${formatNumber(position)}`;
}
