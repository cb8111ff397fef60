import { fill, focusWithin, reveal } from '../core/dom.js';
import { readDrafts, restoreDrafts } from '../core/drafts.js';

/**
 * Replaces a part of the page with its next stage, such as a result, and takes the player there.
 * @param {HTMLElement} area
 * @param {import('../core/dom.js').Child} content
 */
export function showStage(area, content) {
  const drafts = readDrafts(area);
  fill(area, content);
  restoreDrafts(area, drafts);
  focusWithin(area);
  // An ending's boards are still on their way.
  reveal(area, area.querySelector('.ending') !== null);
}
