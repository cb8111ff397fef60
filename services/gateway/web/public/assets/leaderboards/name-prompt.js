// Most boards show a player's name, so one whose name was made up is asked to choose it.

import { fill, h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { callAsPlayer } from '../core/session.js';
import { nameForm } from '../profile/name.js';

/**
 * Stays hidden for a player who has chosen their name, and when that cannot be told.
 * @param {Record<'madeUpName' | 'chosenName', (name: string) => string>} [words]
 */
export function namePrompt(words = messages.leaderboards) {
  const element = h('div', { class: 'card', hidden: true });

  /** @param {Api.Profile} profile */
  function draw({ name, hasChosenName, nameIsLocked }) {
    if (hasChosenName || nameIsLocked) return;
    const intro = h('p', {}, words.madeUpName(name));
    const onSaved = (/** @type {string} */ chosen) =>
      (intro.textContent = words.chosenName(chosen));
    fill(element, intro, nameForm('', onSaved));
    element.hidden = false;
  }

  callAsPlayer('GET', '/api/players/me').then(draw, () => {});
  return element;
}
