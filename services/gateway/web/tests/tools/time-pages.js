// Times a first and a later visit to each game on a slow phone link: `npm run time-pages [RUNS]`.

import { chromium } from '@playwright/test';
import { quickChromium } from '../support/chromium.js';
import { Server } from '../support/server.js';
import { PLAYABLE } from '../support/visits.js';

const BYTES_A_SECOND = 1_600_000 / 8;
const LINK = {
  offline: false,
  latency: 150,
  downloadThroughput: BYTES_A_SECOND,
  uploadThroughput: BYTES_A_SECOND,
};
const RUNS = Number(process.argv[2] ?? 3);

/** Runs in the page, so that the driver's own delays are not counted. */
function notePlayable(selector) {
  window.playableAt = new Promise((resolve) => {
    const look = () => document.querySelector(selector) && resolve(performance.now());
    new MutationObserver(look).observe(document, { childList: true, subtree: true });
  });
}

async function timeVisits(browser, url, selector) {
  const page = await browser.newPage({ viewport: { width: 375, height: 553 } });
  await page.addInitScript(notePlayable, selector);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', LINK);
  const visit = async () => {
    await page.goto(url);
    const time = await page.evaluate(() => window.playableAt);
    await page.waitForLoadState('networkidle');
    const requests = await page.evaluate(
      () =>
        1 +
        performance.getEntriesByType('resource').filter((entry) => entry.transferSize > 0).length,
    );
    await page.goto('about:blank');
    return { time: Math.round(time), requests };
  };
  const visits = { first: await visit(), later: await visit() };
  await page.close();
  return visits;
}

const median = (values) => values.sort((first, second) => first - second)[values.length >> 1];

const server = await new Server().start();
const browser = await chromium.launch({ executablePath: quickChromium });
try {
  const table = {};
  for (const [path, selector] of Object.entries(PLAYABLE)) {
    const runs = [];
    while (runs.length < RUNS) runs.push(await timeVisits(browser, server.url + path, selector));
    const middle = (visit, figure) => median(runs.map((run) => run[visit][figure]));
    table[path] = {
      'first visit, ms': middle('first', 'time'),
      'first requests': middle('first', 'requests'),
      'later visit, ms': middle('later', 'time'),
      'later requests': middle('later', 'requests'),
    };
  }
  console.table(table);
} finally {
  await browser.close();
  await server.stop();
}
