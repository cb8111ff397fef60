// What a finished game shows.

import { h, spoken } from '../core/dom.js';
import { topCard } from '../leaderboards/live.js';
import { nextPuzzle } from '../ui/countdown.js';
import { shareButton } from '../ui/share.js';
import { card, verdictHeading } from '../ui/widgets.js';
import { resultList } from './bonus.js';
import { clueList } from './clues.js';
import { text } from './text.js';

/** @param {Api.DefineGame} game @param {AbortSignal} signal */
export function summary(game, signal) {
  const round = game.bonusRound;
  const verdict = game.status === 'won' ? text.won(game.guesses.length) : text.lost;
  return h(
    'div',
    { class: 'stack arriving' },
    h(
      'section',
      { class: 'card centred' },
      verdictHeading(verdict, game.answer, 'en'),
      h('p', { class: 'definition', lang: 'en' }, game.clues[0].text),
      h(
        'div',
        { class: 'actions' },
        shareButton(game.shareText ?? ''),
        h('a', { class: 'button', href: '/profile?show=archive' }, text.archive),
      ),
      nextPuzzle(game.nextAt, '/define'),
    ),
    round && bonusSummary(round),
    topCard(game.leaderboardId, `/leaderboards?game=define&date=${game.date}`, signal),
    h('details', { class: 'card' }, h('summary', {}, text.allClues), clueList(game)),
  );
}

/** @param {Api.BonusRound} round */
function bonusSummary(round) {
  const played = new Set(round.results.map((result) => result.guessedWord));
  const words = [...round.neighbors.filter(({ offset }) => offset !== 0), { word: round.target, offset: 0 }];
  const items = words
    .sort((first, second) => first.offset - second.offset)
    .map(({ word, offset }) =>
      h(
        'li',
        { class: offset === 0 ? 'target' : played.has(word) && 'found' },
        h('span', { lang: 'en' }, word),
        played.has(word) && spoken(`, ${text.found}`),
      ),
    );
  return card(
    text.bonusRound,
    round.results.length > 0 && resultList(round),
    h('b', { class: 'total' }, text.total(round.totalPoints)),
    h('h3', { class: 'eyebrow' }, text.neighbours),
    h('ol', { class: 'neighbours' }, items),
  );
}
