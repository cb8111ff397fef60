// What an ending leads to: today's next unplayed game, or the share of a day that is complete.

import { fill, h } from '../core/dom.js';
import { embed } from '../core/embed.js';
import { messages } from '../core/language.js';
import { setAccent } from '../games.js';
import { icon, picture } from '../ui/icons.js';

/** Stays hidden when that cannot be told, and in an article, whose author has chosen its game. */
export function nextGame() {
  const element = h('div', { class: 'next-game', hidden: true });

  async function draw() {
    const { loadRoutine, shareDayButton } = await import('./today.js');
    const routine = await loadRoutine();
    const left = routine.filter(({ status }) => !status.isDone);
    if (left.length > 0) fill(element, nextLink(left[0], left.length));
    else if (routine.length > 1) {
      fill(element, h('p', {}, messages.home.allDone), shareDayButton(routine, 'wide'));
    } else return;
    element.hidden = false;
  }

  if (!embed) draw().catch(() => {});
  return element;
}

/**
 * @param {import('../games.js').Tile} tile
 * @param {number} left
 */
function nextLink({ id, href, name }, left) {
  const link = h(
    'a',
    { class: 'next-link', href },
    picture(`${id}/icon.svg`),
    h('span', { class: 'grow' }, h('small', {}, messages.home.upNext(left)), ' ', h('b', {}, name)),
    icon('next'),
  );
  setAccent(link, id);
  return link;
}
