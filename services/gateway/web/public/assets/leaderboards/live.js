// A board that keeps itself up to date.

import { call, failedWith, withQuery } from '../core/api.js';
import { fill, h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { info } from '../core/session.js';
import { subscribe } from '../core/stream.js';
import { Notice } from '../ui/failure.js';
import { button, card } from '../ui/widgets.js';
import { rankTable } from './table.js';

const ROWS_ON_A_CARD = 5;
/**
 * The stream only tells of changes at the top, so rows further down are also asked for now and
 * then.
 */
const LOWER_ROWS_EVERY_MS = 20_000;

/**
 * @typedef {object} View
 * @property {string} id
 * @property {number} limit
 * @property {string} [league]
 * @property {boolean} [aroundMe]
 * @property {boolean} [isPaged]
 * @property {(row: Api.Row) => void} [onReplay]
 */

/**
 * The top of a board, for the end of a game.
 * @param {string} id
 * @param {string} href
 * @param {AbortSignal} signal
 */
export function topCard(id, href, signal) {
  return card(
    messages.leaderboards.leaderboard,
    liveBoard({ id, limit: ROWS_ON_A_CARD }, signal),
    h('a', { href }, messages.leaderboards.seeAll),
  );
}

/**
 * @param {View} view
 * @param {AbortSignal} signal
 */
export function liveBoard(view, signal) {
  const { id, limit, league, aroundMe, isPaged, onReplay } = view;
  const path = `/api/leaderboards/${encodeURIComponent(id)}`;
  const notice = new Notice();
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

  /**
   * @param {Record<string, string | number>} query
   * @returns {Promise<Api.Page>}
   */
  const get = (query) => call('GET', withQuery(path, { limit, league, ...query }));

  /** @param {number} count */
  async function rowsAroundMe(count) {
    try {
      return info.player ? (await get({ around: 'me', limit: count })).entries : [];
    } catch (error) {
      if (failedWith(error, 'no_entry')) return [];
      throw error;
    }
  }

  /**
   * The pages that were opened, and then the player's own row if it lies below them.
   * @param {Api.Page} first
   */
  async function topRows(first) {
    let { entries, nextCursor } = first;
    for (let page = 1; page < pages && nextCursor; page++) {
      const next = await get({ cursor: nextCursor });
      entries = [...entries, ...next.entries];
      nextCursor = next.nextCursor;
    }
    const mine = nextCursor && !entries.some((row) => row.isMe) ? await rowsAroundMe(1) : [];
    return { rows: [...entries, ...mine], hasMore: Boolean(nextCursor) };
  }

  async function update() {
    if (!top) return;
    const thisUpdate = ++newestUpdate;
    try {
      const { rows, hasMore } = aroundMe
        ? { rows: await rowsAroundMe(limit), hasMore: false }
        : await topRows(top);
      if (thisUpdate !== newestUpdate) return;
      notice.clear();
      total.textContent = messages.leaderboards.total(top.total);
      more.hidden = !(isPaged && hasMore);
      // Drawing the same rows again would take the focus and a screen reader's place.
      if (drawn === JSON.stringify(rows)) return;
      drawn = JSON.stringify(rows);
      fill(
        table,
        rows.length
          ? rankTable(id, rows, onReplay)
          : h(
              'p',
              { class: 'empty' },
              aroundMe ? messages.failures.no_entry : messages.leaderboards.empty,
            ),
      );
    } catch (error) {
      notice.fail(error, update);
    }
  }

  function showMore() {
    pages++;
    return update();
  }

  subscribe(
    withQuery(`${path}/stream`, { limit, league }),
    signal,
    (/** @type {Api.Page} */ page) => {
      top = page;
      liveBadge.hidden = false;
      update();
    },
    (failure, retryNow) => {
      liveBadge.hidden = true;
      if (!top) fill(table);
      notice.fail(failure, retryNow);
    },
  );
  const poll = setInterval(() => {
    if (signal.aborted) clearInterval(poll);
    else if (top?.nextCursor && !document.hidden) update();
  }, LOWER_ROWS_EVERY_MS);
  return h(
    'div',
    { class: 'live-board' },
    table,
    more,
    notice.element,
    h('p', { class: 'spread muted' }, total, liveBadge),
  );
}
