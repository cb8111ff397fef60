import { decorative, h, screenReaderOnly } from '../core/dom.js';
import { formatNumber, messages } from '../core/language.js';
import { iconButton } from '../ui/icons.js';
import { contestMessages, describeWinPoints, tabOf } from './contests.js';

/**
 * @param {string} leaderboardId
 * @param {Api.Row[]} rows
 * @param {boolean} hasGap Whether rows are left out before the last one.
 * @param {(row: Api.Row) => void} [onReplay]
 */
export function rankTable(leaderboardId, rows, hasGap, onReplay) {
  const contestId = leaderboardId.slice(0, leaderboardId.lastIndexOf('.'));
  const columns = columnsOf(tabOf(contestId), rows);
  const head = h(
    'tr',
    {},
    h('th', { class: 'rank' }, messages.leaderboards.rank),
    h('th', {}, messages.leaderboards.player),
    columns.map(([title]) => h('th', { class: 'number' }, title)),
    onReplay && h('th', { class: 'tool' }, screenReaderOnly(messages.leaderboards.replay)),
  );
  const line = (/** @type {Api.Row} */ row) =>
    h(
      'tr',
      { class: row.isMe && 'me' },
      h('td', { class: 'rank' }, h('span', { 'data-rank': row.rank }, formatNumber(row.rank))),
      // A right-to-left name must not reorder what stands beside it.
      h(
        'td',
        { class: 'name' },
        h('bdi', {}, row.name),
        row.isMe && [' ', h('span', { class: 'chip' }, messages.leaderboards.you)],
      ),
      columns.map(([, value]) => h('td', { class: 'number' }, formatNumber(value(row) ?? 0))),
      onReplay &&
        h(
          'td',
          { class: 'tool' },
          iconButton('play', messages.leaderboards.replayOf(row.name), () => onReplay(row)),
        ),
    );
  const lines = rows.map(line);
  if (hasGap) {
    const mark = [decorative('⋯'), screenReaderOnly(messages.leaderboards.gap)];
    const cell = h('td', { colspan: head.cells.length }, mark);
    lines.splice(-1, 0, h('tr', { class: 'gap' }, cell));
  }
  return h(
    'table',
    { class: 'ranks', 'aria-label': messages.leaderboards.leaderboard },
    h('thead', {}, head),
    h('tbody', {}, lines),
  );
}

/**
 * @param {string} tab
 * @param {Api.Row[]} rows
 * @returns {[string, (row: Api.Row) => number | undefined][]}
 */
function columnsOf(tab, rows) {
  // Only a day's board of a daily word has hints, and its score stands for these two.
  if (rows.some((row) => row.hints !== undefined)) {
    return [
      [messages.leaderboards.guesses, (row) => row.guesses],
      [messages.leaderboards.hints, (row) => row.hints],
    ];
  }
  if (tab === 'define' && rows.some((row) => row.guesses !== undefined)) {
    return [
      [messages.leaderboards.guesses, (row) => row.guesses],
      [messages.leaderboards.bonusPoints, (row) => row.bonusPoints],
    ];
  }
  if (rows.some((row) => row.guesses !== undefined)) {
    return [[messages.leaderboards.guesses, (row) => row.guesses]];
  }
  if (rows.some((row) => row.mistakes !== undefined)) {
    return [[messages.leaderboards.mistakes, (row) => row.mistakes]];
  }
  if (describeWinPoints(tab)) return [[messages.leaderboards.pointsForWins, (row) => row.score]];
  return [[contestMessages(tab)?.score ?? messages.leaderboards.score, (row) => row.score]];
}
