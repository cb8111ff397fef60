// What a finished game shows.

import { h, screenReaderOnly } from '../core/dom.js';
import { messages } from '../core/language.js';
import { recordedStreak } from '../leaderboards/streak.js';
import { meritOfGuesses } from '../ui/celebration.js';
import { card, resultHeading } from '../ui/widgets.js';
import { describeTotal, resultList } from './bonus-results.js';
import { clueList } from './clues.js';

/**
 * @param {Api.DefineGame} game
 * @returns {import('../daily/ending.js').Ending}
 */
export function summary(game) {
  const { won, lost, allClues } = messages.define;
  const verdict = game.status === 'won' ? won(game.guesses.length) : lost;
  return {
    result: [
      resultHeading(verdict, game.answer, 'en'),
      h('p', { class: 'definition', lang: 'en' }, game.clues[0].text),
    ],
    merit: game.status === 'won' ? meritOfGuesses(game.guesses.length) : 0,
    streak: recordedStreak('defineStreak'),
    shareText: game.shareText ?? '',
    sharePath: game.code ? `/define?code=${game.code}` : '/define',
    actions: h('a', { class: 'button', href: '/profile?show=archive' }, messages.daily.archive),
    spread: { measure: 'guesses' },
    aboveBoards: game.bonusRound && bonusSummary(game.bonusRound),
    belowBoards: h('details', { class: 'card' }, h('summary', {}, allClues), clueList(game)),
  };
}

/** @param {Api.BonusRound} round */
function bonusSummary(round) {
  const played = new Set(round.results.map((result) => result.guessedWord));
  const words = [
    ...round.neighbors.filter(({ offset }) => offset !== 0),
    { word: round.target, offset: 0 },
  ];
  const items = words
    .sort((first, second) => first.offset - second.offset)
    .map(({ word, offset }) =>
      h(
        'li',
        { class: offset === 0 ? 'target' : played.has(word) && 'found' },
        h('span', { lang: 'en' }, word),
        played.has(word) && screenReaderOnly(`, ${messages.define.found}`),
      ),
    );
  return card(
    messages.define.bonusRound,
    round.results.length > 0 && resultList(round),
    h('b', { class: 'total' }, describeTotal(round)),
    h('h3', { class: 'eyebrow' }, messages.define.neighbours),
    h('ol', { class: 'neighbours' }, items),
  );
}
