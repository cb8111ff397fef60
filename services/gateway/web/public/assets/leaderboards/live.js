// A board that keeps itself up to date.

import { withQuery } from '../core/api.js';
import { fill, h } from '../core/dom.js';
import { keepFresh } from '../core/freshness.js';
import { messages } from '../core/language.js';
import { now } from '../core/session.js';
import { repeat } from '../core/signals.js';
import { subscribe } from '../core/stream.js';
import { ConnectionNotice } from '../ui/notice.js';
import { button, card } from '../ui/widgets.js';
import { boardPath, loadRows, needsRequests } from './rows.js';
import { rankTable } from './table.js';

const ROWS_ON_A_CARD = 5;
/** The stream only tells of changes at the top, so lower rows are also asked for now and then. */
const LOWER_ROWS_EVERY_MS = 20_000;
/** However busy the board is, this keeps a viewer far below the server's rate limit. */
const PAUSE_A_PAGE_MS = 3000;

/**
 * @typedef {object} View
 * @property {string} id
 * @property {number} limit
 * @property {number} closesAt It is called live until then.
 * @property {string} [league]
 * @property {boolean} [aroundMe]
 * @property {boolean} [isPaged]
 * @property {(row: Api.Row) => void} [onReplay]
 * @property {(rows: Api.Row[], total: number) => void} [onRows]
 */

/**
 * The top of a board, for the end of a game.
 * @param {Omit<View, 'limit'>} view
 * @param {string} href
 * @param {AbortSignal} signal
 */
export function topCard(view, href, signal) {
  return card(
    messages.leaderboards.leaderboard,
    liveBoard({ ...view, limit: ROWS_ON_A_CARD }, signal),
    h('a', { href }, messages.leaderboards.seeAll),
  );
}

/**
 * @param {View} view
 * @param {AbortSignal} signal
 */
export function liveBoard(view, signal) {
  const { id, limit, closesAt, league, aroundMe, isPaged, onReplay, onRows } = view;
  const notice = new ConnectionNotice();
  const table = h('div', {}, h('p', { class: 'loading' }));
  const total = h('span');
  const liveBadge = h('span', { class: 'live', hidden: true }, messages.leaderboards.live);
  const more = button(messages.leaderboards.more, showMore, 'wide');
  more.hidden = true;
  /** @type {Api.Page | undefined} */
  let top;
  let pages = 1;
  let newestUpdate = 0;
  let drawn = '';
  let isPausing = false;
  let hasMissedUpdate = false;

  /** Events that come during a pause share one update at its end. */
  function scheduleUpdate() {
    if (!top || signal.aborted) return;
    const isCostly = needsRequests(view, top, pages);
    hasMissedUpdate = isCostly && isPausing;
    if (hasMissedUpdate) return;
    update();
    if (!isCostly) return;
    isPausing = true;
    setTimeout(() => {
      isPausing = false;
      if (hasMissedUpdate) scheduleUpdate();
    }, pages * PAUSE_A_PAGE_MS);
  }

  async function update() {
    if (!top) return;
    const first = top;
    const thisUpdate = ++newestUpdate;
    try {
      const rows = await loadRows(view, first, pages);
      if (thisUpdate === newestUpdate && !signal.aborted) draw(rows, first.total);
    } catch (error) {
      await notice.fail(error, update);
    }
  }

  /**
   * @param {import('./rows.js').Rows} content
   * @param {number} players
   */
  function draw({ rows, hasMore, hasGap }, players) {
    notice.clear();
    total.textContent = messages.leaderboards.total(players);
    more.hidden = !(isPaged && hasMore);
    onRows?.(rows, players);
    // Drawing the same rows again would take the focus and a screen reader's place.
    const content = JSON.stringify([rows, hasGap]);
    if (drawn === content) return;
    drawn = content;
    const empty = aroundMe ? messages.failures.no_entry : messages.leaderboards.empty;
    fill(
      table,
      rows.length ? rankTable(id, rows, hasGap, onReplay) : h('p', { class: 'empty' }, empty),
    );
  }

  function showMore() {
    pages++;
    return update();
  }

  subscribe(
    withQuery(`${boardPath(view)}/stream`, { limit, league }),
    signal,
    (/** @type {Api.Page} */ page) => {
      top = page;
      liveBadge.hidden = closesAt <= now();
      scheduleUpdate();
    },
    (failure, retryNow) => {
      liveBadge.hidden = true;
      if (!top) fill(table);
      notice.fail(failure, retryNow);
    },
  );
  repeat(LOWER_ROWS_EVERY_MS, signal, () => {
    if (top?.nextCursor && !document.hidden && !liveBadge.hidden) scheduleUpdate();
  });
  keepFresh(signal, () => (liveBadge.hidden ||= closesAt <= now()), [closesAt]);
  return h(
    'div',
    { class: 'stack live-board' },
    notice.element,
    table,
    more,
    h('p', { class: 'spread muted' }, total, liveBadge),
  );
}
