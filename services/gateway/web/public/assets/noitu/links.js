// The words of a chain, and who played them.

import { h } from '../core/dom.js';
import { formatNumber, messages } from '../core/language.js';
import { LANGUAGE, syllablesOf } from './rules.js';

const EXAMPLE = ['học sinh', 'sinh viên', 'viên thuốc'];

/**
 * A word, with the syllable that the next one takes up.
 * @param {string} word
 */
export function linkedWord(word) {
  const [first, last] = syllablesOf(word);
  return h('span', { class: 'linked-word', lang: LANGUAGE }, `${first} `, h('b', {}, last));
}

export function exampleChain() {
  const items = EXAMPLE.map((word) => h('li', {}, linkedWord(word)));
  return h('ol', { class: 'example-chain', 'aria-label': messages.noitu.example }, items);
}

/**
 * @param {Api.ChainLink} link
 * @param {number} place In its round, from 1.
 */
export function playerOf({ playerName, isMine, isComputer }, place) {
  const { opening, you, computer } = messages.noitu;
  if (place === 1) return opening;
  if (isComputer) return computer;
  return isMine ? you : playerName || messages.room.formerPlayer;
}

/**
 * Newest first, so that the latest words stay next to the field.
 * @param {Api.Chain} chain
 */
export function linkList({ words, length }) {
  const rows = [...words]
    .reverse()
    .map((link, age) =>
      h(
        'li',
        { class: link.isMine && 'mine' },
        h('span', { class: 'place number' }, formatNumber(length - age)),
        linkedWord(link.word),
        h('bdi', {}, playerOf(link, length - age)),
      ),
    );
  const earlier = length - words.length;
  return h(
    'div',
    { class: 'chain' },
    h('ol', { 'aria-label': messages.noitu.chain }, rows),
    earlier > 0 && h('p', { class: 'muted' }, messages.noitu.earlier(earlier)),
  );
}
