// Starts, finishes, wins, time and shares: in all, by day, by game and by puzzle.

import { h } from '../../core/dom.js';
import { formatNumber } from '../../core/language.js';
import { card, figures } from '../../ui/widgets.js';
import { percent, shortDate } from '../format.js';
import { groupBy, sumOf } from '../lists.js';
import { columnChart } from '../statistics/chart.js';
import { table } from '../ui/layout.js';

/** @typedef {Api.Schemas['daily.GameDay']} GameDay */

const COUNTS = /** @type {const} */ (['started', 'finished', 'won', 'shares']);
const COUNT_TITLES = ['Starts', 'Finishes', 'Wins', 'Shares'];

/** @param {GameDay[]} days */
const totalsOf = (days) => COUNTS.map((count) => sumOf(days, (day) => day[count]));

/**
 * @param {GameDay[]} days
 * @param {string[]} dates Every one of the period.
 * @param {(game: string) => string} titleOf
 */
export function gameCards(days, dates, titleOf) {
  const played = days.filter(({ started }) => started > 0);
  if (played.length === 0) {
    return [h('p', { class: 'card empty' }, 'Nobody has played in this period.')];
  }
  const byDate = groupBy(played, ({ date }) => date);
  const columns = dates.map((date) => {
    const [started, finished, won] = totalsOf(byDate.get(date) ?? []);
    return { date, values: [started - finished, finished - won, won] };
  });
  const gameRows = [...groupBy(played, ({ game }) => game)].map(([game, own]) => {
    const totals = totalsOf(own);
    return [titleOf(game), ...totals.map(formatNumber), percent(totals[1], totals[0])];
  });
  const puzzleRows = played.map((day) => [
    shortDate(day.date),
    titleOf(day.game),
    day.puzzle ?? '–',
    ...totalsOf([day]).map(formatNumber),
    day.finished > 0 ? duration(day.medianSeconds) : '–',
  ]);
  const [starts, finishes, wins, shares] = totalsOf(played);
  return [
    h(
      'div',
      { class: 'card totals' },
      figures(['Starts', starts], ['Finishes', finishes], ['Wins', wins], ['Shares', shares]),
    ),
    card('Games a day', columnChart('Games a day', ['Unfinished', 'Lost', 'Won'], columns)),
    card('By game', table('Games', ['Game', ...COUNT_TITLES, 'Finish rate'], gameRows)),
    card(
      'By puzzle',
      h('p', { class: 'help' }, 'A puzzle is named once its day has closed.'),
      table(
        'Puzzles',
        ['Day', 'Game', 'Puzzle', ...COUNT_TITLES, 'Median time'],
        puzzleRows.reverse(),
      ),
    ),
  ];
}

/** @param {number} seconds */
function duration(seconds) {
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60) return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  return minutes > 0 ? `${minutes} min ${seconds % 60} s` : `${seconds} s`;
}
