// Forms that say how their request went.

import { h } from '../../core/dom.js';
import { openDialog } from '../../ui/dialog.js';
import { ConsoleNotice } from './failure.js';

/** @import { Child } from '../../core/dom.js' */

/**
 * @param {Child[]} fields
 * @param {string} action The button's text.
 * @param {(notice: ConsoleNotice) => Promise<unknown>} submit
 * @param {'stack' | 'inline-form'} [layout]
 */
export function form(fields, action, submit, layout = 'stack') {
  const { onsubmit, controls } = submission(action, submit, layout === 'stack' ? 'primary' : '');
  return h('form', { class: layout, onsubmit }, ...fields, controls);
}

/**
 * A form's handler, and its button and notice, for a form that places them itself.
 * @param {string} action The button's text.
 * @param {(notice: ConsoleNotice) => Promise<unknown>} submit
 * @param {string} style
 */
export function submission(action, submit, style) {
  const notice = new ConsoleNotice();
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    notice.attempt(() => submit(notice));
  };
  const button = h('button', { class: `button ${style}` }, action);
  return { onsubmit, controls: [button, notice.element] };
}

/**
 * A form in a dialog, which stays open with what was typed if the server refuses.
 * @template Reply
 * @param {object} options
 * @param {string} options.title
 * @param {Child[]} options.fields
 * @param {string} options.action
 * @param {() => Promise<Reply>} options.submit
 * @param {(reply: Reply) => unknown} options.onDone Runs once the dialog has closed.
 */
export function openFormDialog({ title, fields, action, submit, onDone }) {
  const dialog = openDialog(
    title,
    form(fields, action, async () => {
      const reply = await submit();
      dialog.close();
      await onDone(reply);
    }),
  );
  focusFirstField(dialog);
}

/** @param {HTMLElement} container */
export function focusFirstField(container) {
  const first = container.querySelector('input, select, textarea');
  if (first instanceof HTMLElement) first.focus();
}
