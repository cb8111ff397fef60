// Buttons that ask the server for something.

import { h } from '../../core/dom.js';
import { ConsoleNotice } from './failure.js';

/**
 * It ignores a second click while the first is under way.
 * @param {string} label
 * @param {() => Promise<unknown> | unknown} action
 * @param {object} [options]
 * @param {string} [options.about] Tells one row's button from the next, for a screen reader.
 * @param {string} [options.style]
 * @param {ConsoleNotice} [options.notice] Shows a failure. One that is not on the page uses a toast.
 */
export function actionButton(
  label,
  action,
  { about, style = 'small', notice = new ConsoleNotice() } = {},
) {
  const attributes = {
    class: `button ${style}`,
    type: 'button',
    'aria-label': about && `${label}: ${about}`,
    onclick: () => notice.attempt(async () => action()),
  };
  return h('button', attributes, label);
}
