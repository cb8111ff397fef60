// Stacked columns, one for each day or month, with the same figures as a table.
// Coordinates are percentages, so that the chart stretches and its text does not.

import { h, svg } from '../../core/dom.js';
import { formatDate, formatNumber } from '../../core/language.js';
import { table } from '../ui/layout.js';

/** @typedef {{ date: string, values: number[] }} Column */
/** @typedef {'day' | 'month'} Unit What a column stands for. */

/** Past this many columns, a gap between them would be under a pixel wide. */
const MOST_SPACED_COLUMNS = 100;

/** @type {Record<Unit, { heading: string, short: Intl.DateTimeFormatOptions, long: Intl.DateTimeFormatOptions }>} */
const UNITS = {
  day: { heading: 'Day', short: { month: 'short', day: 'numeric' }, long: { dateStyle: 'medium' } },
  month: {
    heading: 'Month',
    short: { month: 'short', year: 'numeric' },
    long: { month: 'long', year: 'numeric' },
  },
};

const totalOf = (/** @type {Column} */ { values }) => values.reduce((sum, value) => sum + value, 0);

/**
 * @param {string} title
 * @param {string[]} series From the bottom up.
 * @param {Column[]} columns Oldest first.
 * @param {Unit} [unit]
 */
export function columnChart(title, series, columns, unit = 'day') {
  const { heading, short, long } = UNITS[unit];
  const most = Math.max(0, ...columns.map(totalOf));
  if (most === 0) return h('p', { class: 'empty' }, 'Nobody has finished a game in this period.');
  const top = roundedUp(most);
  const busiest = columns.find((column) => totalOf(column) === most) ?? columns[0];
  const label = `${title}. The most was ${formatNumber(most)}, ${unit === 'day' ? `on ${formatDate(busiest.date)}` : `in ${formatDate(busiest.date, long)}`}.`;
  const legend = series.map((name, index) => h('span', { class: `series-${index}` }, name));
  const picture = svg(
    'svg',
    { role: 'img', 'aria-label': label },
    gridLines(top),
    dateLabels(columns, short),
    columns.map((column, index) =>
      columnShape(series, formatDate(column.date, long), column, index, columns.length, top),
    ),
  );
  return h(
    'div',
    { class: `chart stack of-${series.length}` },
    h('div', { class: 'path-chart' }, picture),
    h('p', { class: 'legend muted', 'aria-hidden': 'true' }, legend),
    figuresTable(title, [heading, 'All', ...series], columns, long),
  );
}

/**
 * The top of the scale: a round number whose half is whole.
 * @param {number} value
 */
function roundedUp(value) {
  const step = 2 * 10 ** Math.max(0, Math.floor(Math.log10(value / 2)));
  return Math.ceil(value / step) * step;
}

/** @param {number} top */
function gridLines(top) {
  return [0, 0.5, 1].flatMap((share) => {
    const y = `${100 * (1 - share)}%`;
    return [
      svg('line', { class: 'grid', x1: 0, x2: '100%', y1: y, y2: y }),
      svg('text', { x: -6, y, dy: '0.35em', 'text-anchor': 'end' }, formatNumber(top * share)),
    ];
  });
}

/**
 * @param {Column[]} columns
 * @param {Intl.DateTimeFormatOptions} format
 */
function dateLabels(columns, format) {
  return ['start', 'middle', 'end'].map((anchor, index) => {
    const { date } = columns[Math.round(((columns.length - 1) * index) / 2)];
    const place = { x: `${50 * index}%`, y: '100%', dy: '1.4em', 'text-anchor': anchor };
    return svg('text', place, formatDate(date, format));
  });
}

/**
 * @param {string[]} series
 * @param {string} caption
 * @param {Column} column
 * @param {number} position
 * @param {number} count
 * @param {number} top
 */
function columnShape(series, caption, { values }, position, count, top) {
  const slot = 100 / count;
  const width = count > MOST_SPACED_COLUMNS ? slot : 0.8 * slot;
  let reached = 0;
  const parts = values.map((value, index) => {
    reached += value;
    return svg('rect', {
      class: `series-${index}`,
      x: `${position * slot + (slot - width) / 2}%`,
      y: `${100 * (1 - reached / top)}%`,
      width: `${width}%`,
      height: `${(100 * value) / top}%`,
    });
  });
  const lines = values.map((value, index) => `${series[index]}: ${formatNumber(value)}`);
  return svg('g', {}, svg('title', {}, [caption, ...lines].join('\n')), parts);
}

/**
 * @param {string} title
 * @param {string[]} headings
 * @param {Column[]} columns
 * @param {Intl.DateTimeFormatOptions} format
 */
function figuresTable(title, headings, columns, format) {
  const rows = columns
    .map((column) => [
      formatDate(column.date, format),
      ...[totalOf(column), ...column.values].map(formatNumber),
    ])
    .reverse();
  return h('details', {}, h('summary', {}, 'Show as a table'), table(title, headings, rows));
}
