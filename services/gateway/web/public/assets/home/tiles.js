// The games on the home page.

import { h } from '../core/dom.js';
import { setAccent } from '../games.js';
import { inlinePicture } from '../ui/icons.js';
import { GAME_ICONS } from './game-icons.js';

/** @import { Tile } from '../games.js' */

/**
 * @param {string} title
 * @param {string} style
 * @param {Tile[]} tiles
 * @param {Tile} [next] The one to play now.
 */
export function gameGroup(title, style, tiles, next) {
  if (tiles.length === 0) return undefined;
  const links = tiles.map((tile) => tileLink(tile, tile === next));
  return h(
    'section',
    { class: `game-group ${style}` },
    h('h2', { class: 'eyebrow' }, title),
    h('div', { class: 'tiles' }, links),
  );
}

/**
 * A step for each game, in its colour once it is done. The words beside it say the same.
 * @param {Tile[]} routine
 */
export function progressBar(routine) {
  const steps = routine.map(({ id, status }) => {
    const step = h('span', { class: status.isDone ? 'day-step done' : 'day-step' });
    setAccent(step, id);
    return step;
  });
  return h('div', { class: 'day-steps' }, steps);
}

/**
 * @param {Tile} tile
 * @param {boolean} isNext
 */
function tileLink({ id, href, name, description, status, chip }, isNext) {
  const { label, action, isDone } = status;
  const element = h(
    'a',
    { class: 'tile', href, 'data-next': isNext, 'data-done': isDone },
    inlinePicture(GAME_ICONS[id]),
    h('div', { class: 'about' }, h('h3', {}, name), h('p', { class: 'muted' }, description)),
    h('p', { class: 'state' }, label && h('span', { class: 'chip' }, label), ' ', chip),
    h('span', { class: isNext ? 'button small primary' : 'button small' }, action),
  );
  setAccent(element, id);
  return element;
}
