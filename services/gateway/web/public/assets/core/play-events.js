// Tells the article around an embed, and the editors' reports, what a player has done.

import { call } from './api.js';
import { tellHost } from './embed.js';

/**
 * For the move that begins or ends a game, so that a reload tells nothing again.
 * @param {{ moves: number, isOver: boolean }} before
 * @param {{ moves: number, isOver: boolean }} after
 * @param {PlayDetail} detail
 */
export function reportMove(before, after, detail) {
  if (before.isOver) return;
  if (before.moves === 0 && (after.moves > 0 || after.isOver)) {
    tellHost({ type: 'event', name: 'start', detail: { ...detail, result: undefined } });
  }
  if (after.isOver) tellHost({ type: 'event', name: 'finish', detail });
}

/** @param {PlayDetail} detail */
export function reportShare(detail) {
  tellHost({ type: 'event', name: 'share', detail });
  const { game, language, date } = detail;
  // The reports are by day. A count that is lost is no reason to trouble the player.
  if (date) call('POST', '/api/shares', { game, language, date }).catch(() => {});
}
