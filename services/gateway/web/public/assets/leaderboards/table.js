import { h, spoken } from '../core/dom.js';
import { formatNumber } from '../core/language.js';
import { iconButton } from '../ui/icons.js';
import { text } from './text.js';

/**
 * @param {string} leaderboardId
 * @param {Api.Row[]} rows
 * @param {(row: Api.Row) => void} [onReplay]
 */
export function rankTable(leaderboardId, rows, onReplay) {
  const columns = columnsOf(leaderboardId.split('.')[0]);
  const head = h(
    'tr',
    {},
    h('th', { class: 'rank' }, text.rank),
    h('th', {}, text.player),
    columns.map(([title]) => h('th', { class: 'number' }, title)),
    onReplay && h('th', { class: 'tool' }, spoken(text.replay)),
  );
  const line = (/** @type {Api.Row} */ row) =>
    h(
      'tr',
      { class: row.isMe && 'me' },
      h('td', { class: 'rank' }, h('span', { 'data-rank': row.rank }, formatNumber(row.rank))),
      // A right-to-left name must not reorder what stands beside it.
      h('td', { class: 'name' }, h('bdi', {}, row.name), row.isMe && [' ', h('span', { class: 'chip' }, text.you)]),
      columns.map(([, value]) => h('td', { class: 'number' }, formatNumber(value(row) ?? 0))),
      onReplay &&
        h(
          'td',
          { class: 'tool' },
          iconButton('play', text.replayOf(row.name), () => onReplay(row)),
        ),
    );
  return h(
    'table',
    { class: 'ranks', 'aria-label': text.leaderboard },
    h('thead', {}, head),
    h('tbody', {}, rows.map(line)),
  );
}

/** @param {string} game @returns {[string, (row: Api.Row) => number | undefined][]} */
function columnsOf(game) {
  if (game === 'define')
    return [
      [text.guesses, (row) => row.guesses],
      [text.bonusPoints, (row) => row.bonusPoints],
    ];
  return [[game === 'doantu' || game === 'semantle' ? text.solved : text.score, (row) => row.score]];
}
