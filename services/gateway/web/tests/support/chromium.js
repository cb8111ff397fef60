// Where the system's Chromium is. With none, Playwright uses its own.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

function findOnPath(program) {
  const folders = process.env.PATH.split(delimiter);
  return folders.map((folder) => join(folder, program)).find(existsSync);
}

/** Only the whole browser has profiles, cookie settings and installed apps. */
export const wholeChromium = process.env.CHROMIUM ?? findOnPath('chromium');

/** The headless shell opens a window at a fraction of the whole browser's cost. */
export const quickChromium =
  process.env.CHROMIUM ?? findOnPath('chromium-headless-shell') ?? wholeChromium;
