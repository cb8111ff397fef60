import { h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { iconButton } from './icons.js';

/**
 * A modal dialog, which the browser gives its focus trap and its Escape key.
 * @param {string} title
 * @param {import('../core/dom.js').Child[]} content
 */
export function openDialog(title, ...content) {
  const dialog = h('dialog', { 'aria-label': title });
  const header = h(
    'div',
    { class: 'spread' },
    h('h2', {}, title),
    iconButton('close', messages.common.close, () => dialog.close()),
  );
  dialog.append(h('div', { class: 'stack' }, header, ...content));
  dialog.addEventListener('close', () => dialog.remove());
  // The content covers the dialog, so a click on the dialog itself is a click on its backdrop.
  dialog.addEventListener('click', (event) => event.target === dialog && dialog.close());
  // In another site's frame the browser refuses this attribute, and logs an error.
  const first = dialog.querySelector('[autofocus]');
  first?.removeAttribute('autofocus');
  document.body.append(dialog);
  dialog.showModal();
  if (first instanceof HTMLElement) first.focus();
  // The browser has scrolled to the focused button, which may be the last thing in it.
  dialog.scrollTop = 0;
  return dialog;
}

/**
 * Asks before something that cannot be undone.
 * @param {{ title: string, warning: string, action: string }} question
 * @returns {Promise<boolean>}
 */
export function confirmed({ title, warning, action }) {
  const dialog = openDialog(
    title,
    h('p', {}, warning),
    h(
      'form',
      { class: 'actions end', method: 'dialog' },
      h('button', { class: 'button', autofocus: true }, messages.common.cancel),
      h('button', { class: 'button primary', value: 'yes' }, action),
    ),
  );
  return new Promise((resolve) =>
    dialog.addEventListener('close', () => resolve(dialog.returnValue === 'yes')),
  );
}
