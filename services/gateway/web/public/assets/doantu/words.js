// Scored words, each on a bar as long as it is near.

import { decorative, h, screenReaderOnly } from '../core/dom.js';
import { messages } from '../core/language.js';
import { bar, button } from '../ui/widgets.js';
import { bandOf, barLength, describePosition } from './position.js';

/** @param {Api.ScoredWord} word */
export function describeScore({ canonical, position, warmth, sameMeaning }) {
  const { doantu } = messages;
  const score = `${doantu.position} ${describePosition(position)}, ${doantu.warmth} ${warmth}`;
  return `${canonical}: ${score}${sameMeaning ? `. ${doantu.sameMeaning}` : ''}`;
}

/**
 * Who played a word in a room. A player who was erased has no name left.
 * @param {Api.ScoredWord} word
 */
export const playerOf = ({ playerName }) => playerName || messages.room.formerPlayer;

/**
 * @param {Api.ScoredWord} word
 * @param {string} language
 * @param {{ isLatest?: boolean, tag?: string | false }} [marks]
 */
export function wordRow(
  word,
  language,
  { isLatest, tag = word.hint && messages.doantu.hint } = {},
) {
  const { canonical, position, warmth, sameMeaning, playerName, isMine } = word;
  const { style, sign } = bandOf(position);
  const player = [h('bdi', {}, playerOf(word)), isMine && ` (${messages.leaderboards.you})`];
  return h(
    'li',
    { class: `scored ${style}`, 'aria-current': isLatest && 'true' },
    bar(barLength(word)),
    h(
      'span',
      { class: 'grow' },
      h('b', { lang: language }, canonical),
      tag && [' ', h('small', { class: 'chip' }, tag)],
      playerName !== undefined && [' ', h('small', { class: 'remark' }, player)],
      sameMeaning && [' ', h('small', { class: 'remark' }, messages.doantu.sameMeaning)],
    ),
    position !== 0 &&
      h(
        'span',
        { class: 'position' },
        screenReaderOnly(` ${messages.doantu.position} `),
        describePosition(position),
      ),
    h('span', { class: 'warmth' }, screenReaderOnly(` ${messages.doantu.warmth} `), warmth),
    decorative(sign),
  );
}

/**
 * @param {string} label
 * @param {HTMLElement[]} rows
 */
export function wordList(label, rows) {
  const legend = decorative(`${messages.doantu.position} · ${messages.doantu.warmth}`);
  return h(
    'div',
    { class: 'word-list' },
    h('div', { class: 'spread eyebrow' }, h('h2', {}, label), legend),
    h('ol', { 'aria-label': label }, rows),
  );
}

/**
 * Words to play with one tap.
 * @param {string} label
 * @param {string[]} words
 * @param {string} language
 * @param {(word: string) => unknown} onChoose
 */
export function wordButtons(label, words, language, onChoose) {
  const buttons = words.map((word) => button(word, () => onChoose(word), 'small'));
  for (const each of buttons) each.lang = language;
  return h('div', { class: 'actions', role: 'group', 'aria-label': label }, buttons);
}
