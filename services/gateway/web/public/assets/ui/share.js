import { announce, h } from '../core/dom.js';
import { articleLink } from '../core/embed.js';
import { messages } from '../core/language.js';
import { reportShare } from '../core/play-events.js';
import { publicLink } from '../core/session.js';
import { openDialog } from './dialog.js';
import { icon } from './icons.js';

const CONFIRMATION_MS = 2000;

/**
 * Opens a phone's share sheet, and elsewhere copies.
 * @param {string} content
 * @param {string} label
 */
export function shareButton(content, label, style = 'primary') {
  const caption = h('span', {}, label);
  const onclick = async () => (await tryShareSheet(content)) || copy(content, caption, label);
  return h('button', { class: `button ${style}`, type: 'button', onclick }, icon('share'), caption);
}

/**
 * Shares a result with a link to its game, or in an embed to the article.
 * @param {string} text The server may have ended it with the game's link.
 * @param {string} path
 * @param {PlayDetail} [detail] By default, only the game that the path names.
 */
export function shareResultButton(
  text,
  path,
  style = 'primary',
  detail = { game: path.split(/[/?]/)[1] },
) {
  const element = shareButton(withLink(text, path), messages.common.share, style);
  element.addEventListener('click', () => reportShare(detail));
  return element;
}

/**
 * @param {string} text
 * @param {string} path
 */
function withLink(text, path) {
  if (!text.endsWith(path)) return `${text}\n${articleLink || publicLink(path)}`;
  return articleLink ? text.replace(/\S+$/, () => articleLink) : text;
}

/**
 * An invitation's link, to copy by hand.
 * @param {string} link
 */
export function linkField(link) {
  const label = messages.invitation.link;
  const field = h('input', { type: 'text', readonly: true, value: link, 'aria-label': label });
  field.addEventListener('focus', () => field.select());
  return field;
}

/**
 * For what is private, and must not go near a share sheet.
 * @param {string} content
 */
export function copyButton(content) {
  const caption = h('span', {}, messages.common.copy);
  const onclick = () => copy(content, caption, messages.common.copy);
  return h('button', { class: 'button small', type: 'button', onclick }, caption);
}

/**
 * Text for the player to select and copy.
 * @param {string} content
 */
export function copyArea(content) {
  const label = messages.common.copyByHand;
  return h('textarea', { readonly: true, rows: 5, 'aria-label': label }, content);
}

/**
 * @param {string} content
 * @param {HTMLElement} caption
 * @param {string} label What the caption returns to.
 */
async function copy(content, caption, label) {
  try {
    await navigator.clipboard.writeText(content);
  } catch {
    // There is no clipboard over plain HTTP, nor in some frames.
    const area = copyArea(content);
    openDialog(messages.common.copyByHand, area);
    area.focus();
    area.select();
    return;
  }
  caption.textContent = messages.common.copied;
  announce(messages.common.copied);
  setTimeout(() => (caption.textContent = label), CONFIRMATION_MS);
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
