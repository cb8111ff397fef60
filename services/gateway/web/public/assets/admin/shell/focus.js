// Keeps a keyboard's place when a part of the page is drawn again.

import { focusWithin } from '../../core/dom.js';

const CONTROLS = 'a, button, input, select, textarea, summary';

/** @param {Element} control */
function identityOf(control) {
  const name = ['aria-label', 'name'].map((attribute) => control.getAttribute(attribute));
  // The name of a group of radio buttons is new at every drawing.
  if (control.matches('[type=radio]')) return `radio ${control.getAttribute('value')}`;
  return `${control.tagName} ${name.find(Boolean) ?? control.textContent}`;
}

/**
 * Returns a function that focuses the same control in the new content. If that is gone, it takes
 * the one that now stands in its place, so that a list can be worked through.
 * @param {HTMLElement} container
 */
export function rememberFocus(container) {
  const controls = () =>
    /** @type {HTMLElement[]} */ ([...container.querySelectorAll(CONTROLS)]).filter(
      (control) => !control.matches(':disabled'),
    );
  const before = controls();
  const position = before.findIndex((control) => control === document.activeElement);
  return () => {
    if (position < 0 || document.activeElement !== document.body) return;
    const after = controls();
    const identity = identityOf(before[position]);
    const target = after.find((control) => identityOf(control) === identity) ?? after[position];
    target?.focus({ preventScroll: true });
    if (document.activeElement !== target) focusWithin(container);
  };
}
