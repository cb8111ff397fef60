// Draws the cards that links unfurl to, and the home screen's icons, from the games' own icons:
//   node tests/tools/draw-pictures.js
// It needs Chromium and pngquant. A card has no text, so it suits every site, language and day.

import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { GAMES } from '../../public/assets/games.js';
import config from '../playwright.config.js';
// The home page's copies of the icons go stale when the cards do.
import './inline-icons.js';

const ASSETS = new URL('../../public/assets/', import.meta.url);
const [WIDTH, HEIGHT] = [1200, 630];
const CELL = 90;
const PAPER = '#f8f5ee';
const GOLD = '#f5c242';
const CORAL = '#ff9d8a';

const read = (path) => readFileSync(new URL(path, ASSETS), 'utf8');
const colourOf = (icon) => icon.match(/fill="(#\w+)"/)[1];

function place(icon, x, y, size) {
  const sized = icon.replace('<svg ', `<svg width="${size}" height="${size}" `);
  return `<g transform="translate(${x - size / 2} ${y - size / 2})">
    ${sized}</g>`;
}

/** Blank letter tiles, which grow stronger towards the sides. */
function tiles(colours) {
  const shapes = [];
  for (let row = 0; row < 7; row++) {
    for (let column = -7; column <= 7; column++) {
      const scatter = ((column + 9) * (column + 9) * 7 + row * row * 11 + row * column * 5) % 23;
      const isBright = Math.abs(column) > 3 && scatter < 5;
      const fill = isBright ? colours[scatter % colours.length] : '#fff';
      const opacity = isBright ? 1 : 0.02 + 0.016 * Math.abs(column) + 0.002 * scatter;
      shapes.push(`<rect x="${WIDTH / 2 + column * CELL - 38}" y="${row * CELL + 7}" width="76"
        height="76" rx="17" fill="${fill}" opacity="${opacity}"/>`);
    }
  }
  return shapes.join('');
}

function gameCard(icon) {
  return `<rect width="100%" height="100%" fill="${colourOf(icon)}"/>${tiles([GOLD, '#fff', CORAL])}
    <rect x="382" y="97" width="436" height="436" rx="104" fill="${PAPER}"/>
    ${place(icon, WIDTH / 2, HEIGHT / 2, 396)}`;
}

/** A site may offer any of the games, so this shows none: only a crossword of blank tiles. */
function homeCard(colours) {
  const rows = ['..x......', '.xxxxx.x.', '..x.xxxxx', 'xxxxx..x.', '..x....x.'];
  const shapes = rows.flatMap((row, y) =>
    [...row].map((mark, x) => {
      const fill = mark === 'x' ? colours[(x + 3 * y) % colours.length] : '#efeadf';
      const dot = mark === 'x' ? '<circle cx="76" cy="76" r="7" fill="#fff"/>' : '';
      return `<g transform="translate(${103 + x * 112} ${42 + y * 112})">
        <rect width="98" height="98" rx="22" fill="${fill}"/>${dot}</g>`;
    }),
  );
  return `<rect width="100%" height="100%" fill="${PAPER}"/>${shapes.join('')}`;
}

/** Phones round the corners themselves, and would fill transparent ones with black. */
function homeScreenIcon(icon, size) {
  return `<rect width="100%" height="100%" fill="${colourOf(icon)}"/>
    ${place(icon, size / 2, size / 2, size * 0.86)}`;
}

const browser = await chromium.launch(config.use.launchOptions);
const page = await browser.newPage();

async function draw(path, shapes, width = WIDTH, height = HEIGHT) {
  await page.setViewportSize({ width, height });
  await page.setContent(`<body style="margin: 0">
    <svg style="display: block" width="${width}" height="${height}">${shapes}</svg>`);
  const input = await page.screenshot();
  const small = execFileSync('pngquant', ['--nofs', '--strip', '128', '-'], { input });
  writeFileSync(new URL(path, ASSETS), small);
}

const icons = GAMES.map(({ id }) => read(`${id}/icon.svg`));
for (const [index, { id }] of GAMES.entries()) await draw(`${id}/card.png`, gameCard(icons[index]));
await draw('home/card.png', homeCard([...icons.map(colourOf), GOLD, CORAL]));
for (const size of [192, 512]) {
  await draw(`icon-${size}.png`, homeScreenIcon(read('icon.svg'), size), size, size);
}
await browser.close();
