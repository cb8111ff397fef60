// What a finished game shows.

import { h, screenReaderOnly } from '../core/dom.js';
import { messages } from '../core/language.js';
import { topCard } from '../leaderboards/live.js';
import { nextPuzzle } from '../ui/countdown.js';
import { shareButton } from '../ui/share.js';
import { card, resultHeading } from '../ui/widgets.js';
import { resultList } from './bonus.js';
import { clueList } from './clues.js';

/**
 * @param {Api.DefineGame} game
 * @param {AbortSignal} signal
 */
export function summary(game, signal) {
  const round = game.bonusRound;
  const verdict =
    game.status === 'won' ? messages.define.won(game.guesses.length) : messages.define.lost;
  return h(
    'div',
    { class: 'stack arriving' },
    h(
      'section',
      { class: 'card centred' },
      resultHeading(verdict, game.answer, 'en'),
      h('p', { class: 'definition', lang: 'en' }, game.clues[0].text),
      h(
        'div',
        { class: 'actions' },
        shareButton(game.shareText ?? ''),
        h('a', { class: 'button', href: '/profile?show=archive' }, messages.define.archive),
      ),
      nextPuzzle(game.nextAt, '/define'),
    ),
    round && bonusSummary(round),
    topCard(game.leaderboardId, `/leaderboards?game=define&date=${game.date}`, signal),
    h('details', { class: 'card' }, h('summary', {}, messages.define.allClues), clueList(game)),
  );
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
    h('b', { class: 'total' }, messages.define.total(round.totalPoints)),
    h('h3', { class: 'eyebrow' }, messages.define.neighbours),
    h('ol', { class: 'neighbours' }, items),
  );
}
