import axe from 'axe-core';
import { expect, test } from './support/fixtures.js';
import { WALKS } from './support/tour.js';

for (const [name, walk] of Object.entries(WALKS)) {
  test(`axe-core finds nothing along the ${name} walk, and nothing overflows a narrow phone`, async ({
    page,
    server,
  }) => {
    await walk(page, server, async (state) => {
      // Evaluated, because the page's policy refuses an added script.
      await page.evaluate(axe.source);
      for (const [colorScheme, width] of [
        ['dark', 1280],
        ['light', 320],
      ]) {
        await page.emulateMedia({ colorScheme });
        await expect(page.locator('html')).toHaveCSS('color-scheme', colorScheme);
        await page.setViewportSize({ width, height: 740 });
        const { violations } = await page.evaluate(() =>
          window.axe.run({ preload: false, resultTypes: ['violations'] }),
        );
        const findings = violations.map(
          ({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(', ')}`,
        );
        expect.soft(findings, `${state}, ${colorScheme}`).toEqual([]);
        expect
          .soft(await page.evaluate(() => document.documentElement.scrollWidth), state)
          .toBeLessThanOrEqual(width);
      }
    });
  });
}
