// Scored words, each on its bar of warmth.

import { decorative, h, screenReaderOnly } from '../core/dom.js';
import { messages } from '../core/language.js';
import { bar } from '../ui/widgets.js';

/**
 * From which warmth, the style and the sign.
 * @type {[number, string, string][]}
 */
const BANDS = [
  [90, 'bullseye', '🎯'],
  [70, 'hot', '🔥'],
  [40, 'warm', '🌡️'],
  [15, 'mild', '😐'],
  [0, 'cold', '🥶'],
];

/** @param {Api.ScoredWord} word */
export function describeScore({ canonical, warmth, rank }) {
  const score = `${canonical}: ${messages.doantu.warmth} ${warmth}`;
  return rank ? `${score}, ${messages.doantu.rank} ${rank}` : score;
}

/**
 * @param {Api.ScoredWord} word
 * @param {string} language
 */
export function wordRow({ canonical, warmth, rank, hint }, language, isLatest = false) {
  const [, band, sign] = BANDS.find(([from]) => warmth >= from) ?? BANDS[0];
  return h(
    'li',
    { class: `scored ${band}`, 'aria-current': isLatest && 'true' },
    bar(warmth / 100),
    h(
      'span',
      { class: 'grow' },
      h('b', { lang: language }, canonical),
      hint && [' ', h('small', { class: 'chip' }, messages.doantu.hint)],
    ),
    rank
      ? h('span', { class: 'rank' }, screenReaderOnly(` ${messages.doantu.rank} `), `#${rank}`)
      : null,
    h('span', { class: 'warmth' }, screenReaderOnly(` ${messages.doantu.warmth} `), warmth),
    decorative(sign),
  );
}

/**
 * @param {string} label
 * @param {HTMLElement[]} rows
 */
export function wordList(label, rows) {
  const legend = h(
    'span',
    { 'aria-hidden': 'true' },
    `${messages.doantu.rank} · ${messages.doantu.warmth}`,
  );
  return h(
    'div',
    { class: 'word-list' },
    h('div', { class: 'spread eyebrow' }, h('h2', {}, label), legend),
    h('ol', { 'aria-label': label }, rows),
  );
}
