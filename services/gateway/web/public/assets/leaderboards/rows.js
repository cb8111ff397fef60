// The rows of a board that its stream, which has only the first page, does not bring.

import { call, failedWith, withQuery } from '../core/api.js';
import { info } from '../core/session.js';

/** With its neighbours, which tell whether the player's row follows the last one shown. */
const ROWS_AROUND_OWN = 3;

/**
 * @typedef {object} Rows
 * @property {Api.Row[]} rows
 * @property {boolean} hasMore
 * @property {boolean} hasGap Whether rows are left out before the last one, which is the player's.
 */

/** @typedef {import('./live.js').View} View */

/** @param {{ id: string }} board */
export const boardPath = ({ id }) => `/api/leaderboards/${encodeURIComponent(id)}`;

/**
 * Whether `loadRows` will ask the server.
 * @param {View} view
 * @param {Api.Page} top
 * @param {number} pages
 */
export function needsRequests({ aroundMe }, { entries, nextCursor }, pages) {
  if (aroundMe) return Boolean(info.player);
  const lacksOwnRow = Boolean(info.player) && !entries.some((row) => row.isMe);
  return Boolean(nextCursor) && (pages > 1 || lacksOwnRow);
}

/**
 * The pages that were opened, and then the player's own row if it lies below them.
 * @param {View} view
 * @param {Api.Page} top
 * @param {number} pages
 * @returns {Promise<Rows>}
 */
export async function loadRows(view, top, pages) {
  if (view.aroundMe) {
    return { rows: await loadAroundMe(view, view.limit), hasMore: false, hasGap: false };
  }
  let { entries, nextCursor } = top;
  for (let page = 1; page < pages && nextCursor; page++) {
    const next = await loadPage(view, { cursor: nextCursor });
    entries = [...entries, ...next.entries];
    nextCursor = next.nextCursor;
  }
  const hasMore = Boolean(nextCursor);
  const mayBeBelow = hasMore && !entries.some((row) => row.isMe);
  const around = mayBeBelow ? await loadAroundMe(view, ROWS_AROUND_OWN) : [];
  const own = around.findIndex((row) => row.isMe);
  if (own < 0) return { rows: entries, hasMore, hasGap: false };
  const hasGap = JSON.stringify(around[own - 1]) !== JSON.stringify(entries.at(-1));
  return { rows: [...entries, around[own]], hasMore, hasGap };
}

/**
 * @param {View} view
 * @param {Record<string, string | number>} query
 * @returns {Promise<Api.Page>}
 */
function loadPage(view, query) {
  const { limit, league } = view;
  return call('GET', withQuery(boardPath(view), { limit, league, ...query }));
}

/**
 * @param {View} view
 * @param {number} limit
 */
async function loadAroundMe(view, limit) {
  try {
    return info.player ? (await loadPage(view, { around: 'me', limit })).entries : [];
  } catch (error) {
    if (failedWith(error, 'no_entry')) return [];
    throw error;
  }
}
