// What the board is drawn from. One unit is one cell.

import { svg } from '../core/dom.js';
import { SIDE, VECTORS, headingBetween } from './step.js';

const ANGLES = { right: 0, down: 90, left: 180, up: 270 };

/** @param {number} cell */
const centre = (cell) => [(cell % SIDE) + 0.5, Math.floor(cell / SIDE) + 0.5];

/**
 * @param {number} cell
 * @param {string} kind
 * @param {Node[]} parts
 */
function at(cell, kind, ...parts) {
  return svg(
    'g',
    { transform: `translate(${centre(cell)})`, 'data-cell': cell, class: kind },
    svg('g', {}, parts),
  );
}

export function checkers() {
  const cells = Array.from({ length: SIDE * SIDE }, (_, cell) => cell).filter((cell) => cell % 2);
  return svg('path', {
    class: 'checkers',
    d: cells.map((cell) => `M${centre(cell)}m-.5-.5h1v1h-1z`).join(''),
  });
}

/** @param {number} cell */
export function apple(cell) {
  const fruit = svg('path', {
    d: 'M0-.2C.2-.36.4-.18.35.07S.16.4 0 .34C-.16.4-.3.32-.35.07S-.2-.36 0-.2z',
  });
  return at(
    cell,
    'apple',
    fruit,
    svg('path', { class: 'leaf', d: 'M0-.2q0-.24.22-.24Q.22-.22 0-.2z' }),
  );
}

/** @param {number} cell */
export function rock(cell) {
  const stone = svg('path', { d: 'M-.36.3l.03-.34.2-.26.3.03.17.25.03.32z' });
  return at(
    cell,
    'rock',
    stone,
    svg('path', { class: 'facet', d: 'M-.33-.04l.2-.26.3.03-.12.2z' }),
  );
}

/**
 * A letter on the cell that it leads to.
 * @param {import('./step.js').Step} step
 */
export function stepMark({ cell, letter, eats }) {
  return at(
    cell,
    eats ? 'step eats' : 'step',
    svg('circle', { r: eats ? 0.36 : 0.28 }),
    svg('text', { y: 0.125 }, letter.toUpperCase()),
  );
}

/** @param {number} cell */
export function crashMark(cell) {
  return at(
    cell,
    'crash',
    svg('circle', { r: 0.34 }),
    svg('path', { d: 'M-.13-.13l.26.26m0-.26l-.26.26' }),
  );
}

/**
 * @param {number} cell
 * @param {number} points
 */
export function pointsMark(cell, points) {
  const [column, row] = centre(cell);
  // Kept off the edges, where it would be cut.
  const position = { x: Math.min(Math.max(column, 1), SIDE - 1), y: Math.max(row - 0.5, 1.2) };
  return svg('text', { class: 'points', ...position }, `+${points}`);
}

/**
 * The line through a path's cells.
 * @param {number[]} trail
 */
export function route(trail) {
  return svg('path', { class: 'route', d: pathData(trail, 0, trail.length - 1) });
}

/**
 * A snake that lies on part of a trail. Its ends may be between two cells.
 * @param {number[]} trail Cells in the order that the head reached them.
 * @param {'own' | 'opponent'} side
 */
export function snake(trail, side, tail = 0, head = trail.length - 1) {
  const lastLeft = Math.ceil(head) - 1;
  const heading = headingBetween(trail[lastLeft], trail[lastLeft + 1]);
  const place = centre(trail[lastLeft]).map(
    (value, axis) => (value + VECTORS[heading][axis] * (head - lastLeft) + SIDE) % SIDE,
  );
  const eye = (/** @type {number} */ cy) => [
    svg('circle', { class: 'eye', cx: 0.08, cy, r: 0.125 }),
    svg('circle', { class: 'pupil', cx: 0.12, cy, r: 0.065 }),
  ];
  const d = pathData(trail, tail, head);
  return svg(
    'g',
    { class: `snake ${side}` },
    svg('path', { class: 'body', d }),
    svg('path', { class: 'markings', d }),
    svg(
      'g',
      { transform: `translate(${place}) rotate(${ANGLES[heading]})` },
      svg('circle', { r: 0.42 }),
      eye(-0.17),
      eye(0.17),
    ),
  );
}

/**
 * A step across an edge is drawn twice: leaving, and arriving.
 * @param {number[]} trail
 * @param {number} from
 * @param {number} to
 */
function pathData(trail, from, to) {
  let path = '';
  for (let index = Math.floor(from); index < to; index++) {
    const vector = VECTORS[headingBetween(trail[index], trail[index + 1])];
    const start = Math.max(from - index, 0);
    const end = Math.min(to - index, 1);
    const along = (/** @type {number} */ cell, /** @type {number} */ share) =>
      centre(cell).map((value, axis) => value + vector[axis] * share);
    path += `M${along(trail[index], start)}L${along(trail[index], end)}`;
    const wraps = Math.abs(trail[index] - trail[index + 1]) !== (vector[0] ? 1 : SIDE);
    if (wraps) path += `M${along(trail[index + 1], start - 1)}L${along(trail[index + 1], end - 1)}`;
  }
  return path;
}
