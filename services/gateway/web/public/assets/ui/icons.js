import { h, svg } from '../core/dom.js';

/** Outlines on a grid of 24. */
const OUTLINES = {
  podium: 'M3 20v-8h6M9 20V5h6v15M15 15h6v5M2 20h20',
  person: 'M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4.5 20.5c1-7 14-7 15 0',
  moon: 'M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5',
  sun: 'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M19 5l-1.5 1.5M5 19l1.5-1.5M19 19l-1.5-1.5',
  help: 'M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19M9.3 9.5c0-3.4 5.4-3.4 5.4 0 0 2-2.7 2-2.7 4M12 17v.1',
  chart: 'M6 20v-7M12 20V4M18 20V9',
  calendar: 'M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4',
  close: 'M6 6l12 12M18 6L6 18',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  arrow: 'M12 20V4M5 11l7-7 7 7',
  previous: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  play: 'M8 5v14l11-7z',
  heart: 'M12 20.5C-4 10 7 -.5 12 7.5c5-8 16 2.5 0 13z',
};

/** @param {keyof typeof OUTLINES} name */
export function icon(name) {
  return svg(
    'svg',
    { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' },
    svg('path', { d: OUTLINES[name] }),
  );
}

/**
 * @param {keyof typeof OUTLINES} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function iconButton(name, label, onclick) {
  return h(
    'button',
    { class: 'icon-button', type: 'button', 'aria-label': label, title: label, onclick },
    icon(name),
  );
}

/**
 * A decorative picture.
 * @param {string} path Under assets/.
 */
export function picture(path) {
  return pictureAt(new URL(`../${path}`, import.meta.url).href);
}

/**
 * One that costs no request.
 * @param {string} source An SVG document.
 */
export function inlinePicture(source) {
  return pictureAt(`data:image/svg+xml,${encodeURIComponent(source)}`);
}

/** @param {string} src */
function pictureAt(src) {
  return h('img', { class: 'picture', src, alt: '', width: 64, height: 64 });
}
