// The ending is a sixth of the daily page's code, so it is no part of the first load.

import { h, screenReaderOnly } from '../../core/dom.js';
import { messages } from '../../core/language.js';
import { showStage } from '../../ui/stage.js';
import { button } from '../../ui/widgets.js';

/** @type {typeof import('./ending.js').dailyEnding | undefined} */
let dailyEnding;

/** Never rejects: a failure shows when the ending is due. */
export async function preloadEnding() {
  dailyEnding ??= (await import('./ending.js').catch(() => undefined))?.dailyEnding;
}

/** @type {typeof import('./ending.js').dailyEnding} */
export function lazyEnding(variant, round, ending, signal) {
  if (dailyEnding) return dailyEnding(variant, round, ending, signal);
  const stage = h(
    'div',
    {},
    h('p', { class: 'loading' }, screenReaderOnly(messages.common.loading)),
  );
  preloadEnding().then(() => {
    if (signal.aborted) return;
    showStage(stage, dailyEnding?.(variant, round, ending, signal) ?? reloadCard());
  });
  return stage;
}

/** A browser remembers a failed import until the next load. */
function reloadCard() {
  return h(
    'section',
    { class: 'card centred' },
    h('h2', {}, messages.daily.over),
    button(messages.home.results, () => location.reload(), 'primary'),
  );
}
