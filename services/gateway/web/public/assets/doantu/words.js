// Scored words, each on its bar of warmth.

import { h, spoken, unspoken } from '../core/dom.js';
import { bar } from '../ui/widgets.js';
import { text } from './text.js';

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
export function tellScore({ canonical, warmth, rank }) {
  return `${canonical}: ${text.warmth} ${warmth}${rank ? `, ${text.rank} ${rank}` : ''}`;
}

/** @param {Api.ScoredWord} word @param {string} language */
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
      hint && [' ', h('small', { class: 'chip' }, text.hint)],
    ),
    rank ? h('span', { class: 'rank' }, spoken(` ${text.rank} `), `#${rank}`) : null,
    h('span', { class: 'warmth' }, spoken(` ${text.warmth} `), warmth),
    unspoken(sign),
  );
}

/** @param {string} label @param {HTMLElement[]} rows */
export function wordList(label, rows) {
  const legend = h('span', { 'aria-hidden': 'true' }, `${text.rank} · ${text.warmth}`);
  return h(
    'div',
    { class: 'word-list' },
    h('div', { class: 'spread eyebrow' }, h('h2', {}, label), legend),
    h('ol', { 'aria-label': label }, rows),
  );
}
