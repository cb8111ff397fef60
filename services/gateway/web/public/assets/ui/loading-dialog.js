import { fill, h } from '../core/dom.js';
import { openDialog } from './dialog.js';
import { Notice } from './notice.js';

/**
 * A dialog that opens at once, and then asks the server for its content.
 * @param {string} title
 * @param {() => Promise<HTMLElement>} loadContent
 * @param {HTMLElement} [footer]
 */
export function openLoadingDialog(title, loadContent, footer) {
  const content = h('div');
  const notice = new Notice();
  openDialog(title, content, notice.element, footer);
  notice.attempt(async () => fill(content, await loadContent()));
}
