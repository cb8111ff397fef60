import { h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { iconButton } from '../ui/icons.js';
import { openLoadingDialog } from '../ui/loading-dialog.js';

/**
 * @param {string} contestId
 * @param {() => Promise<HTMLElement>} loadFigures
 */
export function statsButton(contestId, loadFigures) {
  const { stats } = messages.doantu;
  const boards = h('a', { href: `/leaderboards?game=${contestId}` }, messages.common.leaderboards);
  return iconButton('chart', stats, () => openLoadingDialog(stats, loadFigures, boards));
}
