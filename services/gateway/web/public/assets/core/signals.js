/**
 * A controller for one part of a page, which also aborts when the page does.
 * @param {AbortSignal} parent
 */
export function childController(parent) {
  const controller = new AbortController();
  if (parent.aborted) controller.abort();
  parent.addEventListener('abort', () => controller.abort(), { signal: controller.signal });
  return controller;
}

/**
 * Repeats an action until the signal aborts.
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 * @param {() => unknown} action
 */
export function repeat(milliseconds, signal, action) {
  if (signal.aborted) return;
  const timer = setInterval(action, milliseconds);
  signal.addEventListener('abort', () => clearInterval(timer));
}
