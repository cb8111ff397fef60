// What a finished game shows.

import { h, screenReaderOnly } from '../core/dom.js';
import { messages } from '../core/language.js';
import { topCard } from '../leaderboards/live.js';
import { spreadCard } from '../leaderboards/spread.js';
import { withheldNote } from '../leaderboards/withheld.js';
import { nextPuzzle } from '../ui/countdown.js';
import { shareResultButton } from '../ui/share.js';
import { card, resultHeading } from '../ui/widgets.js';
import { describeTotal, resultList } from './bonus-results.js';
import { clueList } from './clues.js';

/**
 * @param {Api.DefineGame} game
 * @param {AbortSignal} signal
 */
export function summary(game, signal) {
  const round = game.bonusRound;
  const verdict =
    game.status === 'won' ? messages.define.won(game.guesses.length) : messages.define.lost;
  const board = { id: game.leaderboardId, closesAt: game.closesAt };
  return h(
    'div',
    { class: 'stack arriving' },
    h(
      'section',
      { class: 'card centred' },
      resultHeading(verdict, game.answer, 'en'),
      h('p', { class: 'definition', lang: 'en' }, game.clues[0].text),
      !game.ranked && h('p', { class: 'unranked' }, messages.define.gameUnranked),
      withheldNote(({ leaderboardId }) => leaderboardId === board.id, signal),
      h(
        'div',
        { class: 'actions' },
        shareResultButton(game.shareText ?? '', '/define'),
        h('a', { class: 'button', href: '/profile?show=archive' }, messages.define.archive),
      ),
      nextPuzzle(game.nextAt, '/define'),
    ),
    round && bonusSummary(round),
    spreadCard({ id: board.id, measure: 'guesses' }, signal),
    topCard(board, `/leaderboards?game=define&date=${game.date}`, signal),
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
    h('b', { class: 'total' }, describeTotal(round)),
    h('h3', { class: 'eyebrow' }, messages.define.neighbours),
    h('ol', { class: 'neighbours' }, items),
  );
}
