// A game's ending is a large part of its code, and no part of its first load.

import { h, screenReaderOnly } from '../core/dom.js';
import { messages } from '../core/language.js';
import { showStage } from '../ui/stage.js';
import { button } from '../ui/widgets.js';

/**
 * @template Module
 * @param {() => Promise<Module>} importModule
 */
export function lateStage(importModule) {
  /** @type {Module | undefined} */
  let module;

  /** Never rejects: a failure shows when the stage is due. */
  async function preload() {
    module ??= await importModule().catch(() => undefined);
  }

  /**
   * @param {(module: Module) => HTMLElement} draw
   * @param {AbortSignal} signal
   */
  function show(draw, signal) {
    if (module) return draw(module);
    const stage = h(
      'div',
      {},
      h('p', { class: 'loading' }, screenReaderOnly(messages.common.loading)),
    );
    preload().then(() => {
      if (!signal.aborted) showStage(stage, module ? draw(module) : reloadCard());
    });
    return stage;
  }

  return { preload, show };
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
