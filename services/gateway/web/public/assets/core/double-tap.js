// A second tap never does a second thing, whatever has come to lie under the finger since the first.
// A control that is meant to be tapped quickly, such as a key, opts out with `data-repeats`.

const DOUBLE_TAP_MS = 400;
const FINGER_PIXELS = 30;

export function guardAgainstDoubleTaps() {
  let isTouch = false;
  /** @type {MouseEvent | undefined} The last click, if it pressed something. */
  let first;

  /**
   * A mouse's clicks are counted by the system, but Safari counts no taps.
   * @param {MouseEvent} click
   */
  function isSecond({ detail, timeStamp, screenX, screenY }) {
    if (!first) return false;
    if (!isTouch) return detail > 1;
    const distance = Math.hypot(screenX - first.screenX, screenY - first.screenY);
    return timeStamp - first.timeStamp < DOUBLE_TAP_MS && distance < FINGER_PIXELS;
  }

  /** @param {MouseEvent} click */
  function onClick(click) {
    // Keys and scripts click with no count.
    if (click.detail === 0) return;
    if (isSecond(click) && !isIn(click, '[data-repeats]')) {
      click.preventDefault();
      click.stopImmediatePropagation();
    } else first = isIn(click, 'button, a') ? click : undefined;
  }

  /** @param {KeyboardEvent} key */
  function onKey(key) {
    if (key.repeat && key.key === 'Enter' && isIn(key, 'button, a')) key.preventDefault();
  }

  addEventListener('pointerdown', ({ pointerType }) => (isTouch = pointerType !== 'mouse'), true);
  addEventListener('click', onClick, true);
  addEventListener('keydown', onKey, true);
}

/**
 * @param {Event} event
 * @param {string} selector
 */
const isIn = ({ target }, selector) =>
  target instanceof Element && Boolean(target.closest(selector));
