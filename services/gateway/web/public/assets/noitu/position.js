// Where the round stands: its last word, and whose turn it is.

import { h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { hearts } from '../ui/hearts.js';
import { describeEnding, describeSuggestions } from './ending.js';
import { linkedWord, playerOf } from './links.js';
import { FIRST_WINNING_WORD, isWatched } from './rules.js';

/** @param {Api.Chain} chain */
const lastLink = ({ words }) => words[words.length - 1];

/** @param {Api.Chain} chain */
function describeTurn(chain) {
  const { yourTurn, othersTurn, watching } = messages.noitu;
  if (isWatched(chain)) return watching;
  return chain.isMyTurn ? yourTurn : othersTurn;
}

/** @param {Api.Chain} chain */
export function position(chain) {
  const { round, length, lives, players, isMyTurn } = chain;
  const link = lastLink(chain);
  return [
    h(
      'div',
      { class: 'spread' },
      h('h2', { class: 'eyebrow' }, messages.noitu.tally(round, length)),
      lives === undefined
        ? players > 0 && h('span', { class: 'chip' }, messages.leaderboards.total(players))
        : hearts(lives),
    ),
    h('p', { class: 'last-word' }, linkedWord(link.word)),
    h(
      'p',
      { class: 'turn' },
      h('bdi', {}, playerOf(link, length)),
      h('span', { class: 'chip', 'data-state': isMyTurn && 'open' }, describeTurn(chain)),
    ),
  ];
}

/** @param {Api.Chain} chain */
export function describeGoal({ length }) {
  const missing = FIRST_WINNING_WORD - 1 - length;
  return missing > 0 ? messages.noitu.winsIn(missing) : messages.noitu.winsNow;
}

/**
 * What a screen reader says when the chain has moved on.
 * @param {Api.Chain} chain
 * @param {Api.Chain} previous
 */
export function describeChange(chain, previous) {
  const { ending, lives, length, round } = chain;
  const link = lastLink(chain);
  const sentences = [
    ...(ending && round > previous.round
      ? [describeEnding(ending), describeSuggestions(ending)]
      : []),
    lives !== undefined && lives !== previous.lives && `${messages.snake.livesLeft(lives)}.`,
    `${playerOf(link, length)}: ${link.word}.`,
    describeTurn(chain),
  ];
  return sentences.filter(Boolean).join(' ');
}
