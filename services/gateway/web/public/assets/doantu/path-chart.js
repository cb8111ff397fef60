// The way to the word: a dot for each move, and a line for the nearest so far.
// Coordinates are percentages, so that the chart stretches and its text does not.

import { h, svg } from '../core/dom.js';
import { formatNumber, messages } from '../core/language.js';
import { card } from '../ui/widgets.js';
import { bandOf, closeness, describePosition } from './position.js';

const GRID_POSITIONS = [0, 10, 100, 1000, 10_000];
/** Past this many moves, the dots are drawn smaller. */
const MOST_LARGE_DOTS = 60;

/** @typedef {Api.Step & { index: number }} Milestone */

/**
 * @param {string} title
 * @param {Api.Step[]} path At least two steps.
 * @param {string} language
 */
export function pathCard(title, path, language) {
  const { legend, milestones: listTitle } = messages.doantu;
  const milestones = milestonesOf(path);
  const item = (/** @type {Milestone} */ { word, position, index }) =>
    h(
      'li',
      { class: `chip ${bandOf(position).style}` },
      h('span', {}, `${formatNumber(index + 1)}.`),
      ' ',
      h('b', { lang: language }, word),
      ' ',
      h('span', {}, describePosition(position)),
    );
  return card(
    title,
    h('div', { class: 'path-chart' }, chart(path, milestones)),
    h(
      'p',
      { class: 'legend muted', 'aria-hidden': 'true' },
      h('span', { class: 'guess' }, legend.guess),
      path.some(({ hint }) => hint) && h('span', { class: 'hinted' }, messages.doantu.hint),
      h('span', { class: 'best' }, legend.best),
    ),
    h('ol', { class: 'milestones', 'aria-label': listTitle }, milestones.map(item)),
  );
}

/**
 * The steps that came nearer than all before them.
 * @param {Api.Step[]} path
 */
function milestonesOf(path) {
  /** @type {Milestone[]} */
  const milestones = [];
  for (const [index, step] of path.entries()) {
    const best = milestones.at(-1);
    const isNearer = !best || closeness(step.position) > closeness(best.position);
    if (isNearer) milestones.push({ ...step, index });
  }
  return milestones;
}

/**
 * @param {Api.Step[]} path
 * @param {Milestone[]} milestones
 */
function chart(path, milestones) {
  const last = path.length - 1;
  const xOf = (/** @type {number} */ index) => `${3 + (94 * index) / last}%`;
  const yOf = (/** @type {number | undefined} */ position) => `${100 * (1 - closeness(position))}%`;

  const grid = GRID_POSITIONS.flatMap((position) => {
    const y = yOf(position);
    return [
      svg('line', { class: 'grid', x1: 0, x2: '100%', y1: y, y2: y }),
      svg('text', { x: -6, y, dy: '0.35em', 'text-anchor': 'end' }, describePosition(position)),
    ];
  });
  const numbers = [...new Set([0, Math.round(last / 2), last])].map((index) =>
    svg('text', { x: xOf(index), y: '100%', dy: '1.4em', 'text-anchor': 'middle' }, index + 1),
  );
  const stairs = milestones.flatMap(({ index, position }, order) => {
    const next = milestones[order + 1] ?? { index: last, position };
    const corner = { x1: xOf(next.index), y1: yOf(position) };
    return [
      svg('line', { class: 'best', ...corner, x2: xOf(index), y2: corner.y1 }),
      svg('line', { class: 'best', ...corner, x2: corner.x1, y2: yOf(next.position) }),
    ];
  });
  const radius = path.length > MOST_LARGE_DOTS ? 2.5 : 4.5;
  const dots = path.map(({ word, position, hint }, index) =>
    svg(
      'circle',
      {
        class: hint ? 'hinted' : bandOf(position).style,
        cx: xOf(index),
        cy: yOf(position),
        r: radius,
      },
      svg('title', {}, `${word} ${describePosition(position)}`),
    ),
  );
  const label = messages.doantu.pathSummary(path.length, milestones.length - 1);
  return svg('svg', { role: 'img', 'aria-label': label }, grid, numbers, stairs, dots);
}
