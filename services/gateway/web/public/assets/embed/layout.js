// The frame is as tall as its content, so the screen shows only a part of it. Dialogs and toasts
// must stand in that part.

import { tellHost } from '../core/embed.js';

const DIALOG_MARGIN = 16;

/** Where the screen begins, from the frame's top, and how tall it is. */
let view = { top: 0, height: innerHeight };
const sizes = new ResizeObserver(layOut);

/** @param {typeof view} next */
export function setView(next) {
  view = next;
  const { style } = document.documentElement;
  style.setProperty('--screen-top', `${Math.max(view.top, 0)}px`);
  style.setProperty('--screen-height', `${view.height}px`);
}

export function reportHeight() {
  const watch = () => {
    sizes.disconnect();
    for (const part of document.querySelectorAll('body, dialog')) sizes.observe(part);
  };
  new MutationObserver(watch).observe(document.body, { childList: true });
  watch();
  // A frame below the screen is not drawn, and so sees no resizing until the reader reaches it.
  const main = /** @type {HTMLElement} */ (document.getElementById('main'));
  new MutationObserver(layOut).observe(main, { childList: true });
}

function layOut() {
  const dialogs = [...document.querySelectorAll('dialog')];
  // The article would jump twice if the frame shrank for the moment between two pages.
  const isLoading = document.querySelector('main > .loading, main > noscript');
  if (isLoading && !dialogs.some((dialog) => dialog.open)) return;
  const needs = dialogs.map((dialog) => dialog.offsetHeight + 2 * DIALOG_MARGIN);
  const frameHeight = Math.ceil(Math.max(document.body.getBoundingClientRect().height, ...needs));
  tellHost({ type: 'height', height: frameHeight });
  dialogs.forEach((dialog, index) => {
    const height = needs[index];
    const centred = view.top + (view.height - height) / 2;
    const top = Math.max(0, Math.min(centred, frameHeight - height));
    dialog.style.top = `${top}px`;
    tellHost({ type: 'reveal', top, height });
  });
}
