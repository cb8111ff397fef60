import { announce, h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { openDialog } from './dialog.js';
import { icon } from './icons.js';

const CONFIRMATION_MS = 2000;

/**
 * Opens a phone's share sheet, and elsewhere copies.
 * @param {string} content
 */
export function shareButton(content, label = messages.common.share, style = 'primary') {
  const caption = h('span', {}, label);
  const onclick = async () => {
    if (await tryShareSheet(content)) return;
    try {
      await navigator.clipboard.writeText(content);
    } catch {
      // There is no clipboard over plain HTTP, nor in some frames.
      const area = h(
        'textarea',
        { readonly: true, rows: 5, 'aria-label': messages.common.copyByHand, autofocus: true },
        content,
      );
      openDialog(messages.common.copyByHand, area);
      area.select();
      return;
    }
    caption.textContent = messages.common.copied;
    announce(messages.common.copied);
    setTimeout(() => (caption.textContent = label), CONFIRMATION_MS);
  };
  return h('button', { class: `button ${style}`, type: 'button', onclick }, icon('share'), caption);
}

/**
 * Whether the share sheet dealt with it, which includes the player closing the sheet.
 * @param {string} content
 */
async function tryShareSheet(content) {
  if (!navigator.share || !matchMedia('(pointer: coarse)').matches) return false;
  return navigator.share({ text: content }).then(
    () => true,
    (error) => error.name === 'AbortError',
  );
}
