// The groups that have been found, and after a loss, the others.

import { announce, decorative, h, screenReaderOnly } from '../core/dom.js';
import { messages } from '../core/language.js';

export class FoundGroups {
  element = h('ul', { class: 'found-groups', 'aria-label': messages.groups.found });
  #isFirstDraw = true;

  /** @param {import('./page.js').Play} play */
  show({ found, answer = [], language }) {
    const missed = answer.filter(({ level }) => found.every((group) => group.level !== level));
    const fresh = [...found, ...missed].slice(this.element.children.length);
    fresh.forEach((group, index) => {
      const bar = groupBar(group, language);
      bar.classList.toggle('missed', missed.includes(group));
      bar.classList.toggle('landing', !this.#isFirstDraw);
      bar.style.setProperty('--position', String(index));
      this.element.append(bar);
    });
    if (!this.#isFirstDraw && fresh.length > 0) {
      announce(fresh.map(({ title, words }) => `${title}: ${words.join(', ')}`).join('. '));
    }
    this.#isFirstDraw = false;
  }
}

/**
 * @param {Api.Schemas['groups.Group']} group
 * @param {string} lang
 */
export function groupBar({ title, words, level }, lang) {
  return h(
    'li',
    { 'data-level': level },
    h('b', { lang }, title),
    h('span', { lang }, words.join(', ')),
    h('small', {}, decorative('●'.repeat(level)), screenReaderOnly(messages.groups.level(level))),
  );
}
