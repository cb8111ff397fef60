// A second tap never does a second thing.

import { findPlayer, signIn } from './support/admin.js';
import { expect, test } from './support/fixtures.js';
import { api, button, confirm, heading, submitWords } from './support/play.js';
import { letterRows } from './support/puzzles.js';
import { latest, takeHint } from './support/rounds.js';

/** The second tap comes once the first has had its effect, yet is stamped a moment after it. */
async function doubleTap(control, isTouch, hasTakenEffect) {
  await control.scrollIntoViewIfNeeded();
  const box = await control.boundingBox();
  const point = { x: box.x + box.width - 10, y: box.y + box.height / 2 };
  const browser = await control.page().context().newCDPSession(control.page());
  const start = Date.now() / 1000;
  const tap = async (count) => {
    const timestamp = start + count / 10;
    for (const isDown of [true, false]) {
      await (isTouch
        ? browser.send('Input.dispatchTouchEvent', {
            type: isDown ? 'touchStart' : 'touchEnd',
            touchPoints: isDown ? [point] : [],
            timestamp,
          })
        : browser.send('Input.dispatchMouseEvent', {
            type: isDown ? 'mousePressed' : 'mouseReleased',
            ...point,
            button: 'left',
            clickCount: count,
          }));
    }
  };
  await tap(1);
  await hasTakenEffect();
  await tap(2);
}

for (const hasTouch of [true, false]) {
  test.describe(hasTouch ? 'with a finger' : 'with a mouse', () => {
    test.use({ hasTouch });

    test('Pass at the fifth clue does not give up, and giving up asks first', async ({ page }) => {
      await api(page, '/api/players', {});
      const { wordId } = await api(page, '/api/define/today');
      for (let clue = 1; clue < 5; clue++) await api(page, '/api/define/pass', { wordId });
      await page.goto('/define');
      const giveUp = button(page, 'Give up');
      await doubleTap(button(page, 'Pass for the next clue'), hasTouch, () =>
        expect(giveUp).toBeVisible(),
      );
      expect((await api(page, '/api/define/today')).status).toBe('playing');
      await expect(page.getByRole('dialog')).toHaveCount(0);
      await giveUp.press('Enter');
      await expect(page.getByRole('dialog')).toContainText('your streak ends');
      await confirm(page, 'Give up');
      await expect(heading(page, 'Not this time')).toBeVisible();
    });

    test('Hint gives one hint', async ({ page }) => {
      await page.goto('/semantle');
      await takeHint(page);
      let hints = 0;
      page.on('request', (request) => (hints += Number(request.url().endsWith('/hint'))));
      await doubleTap(button(page, 'Hint'), hasTouch, () =>
        expect(page.getByText('2 hints')).toBeVisible(),
      );
      expect((await api(page, '/api/semantle/latest')).round.hintCount).toBe(2);
      await expect(latest(page)).toContainText('Hint');
      expect(hints).toBe(1);
    });

    test('a question is neither answered nor closed by the tap after its own', async ({ page }) => {
      await page.goto('/semantle/daily');
      const question = page.getByRole('dialog');
      await doubleTap(button(page, 'Give up'), hasTouch, () => expect(question).toBeVisible());
      expect((await api(page, '/api/semantle/daily')).status).toBe('playing');
      await expect(question).toBeVisible();
    });

    test('the console’s Strike is not followed by what takes its place', async ({
      page,
      server,
    }) => {
      await submitWords(server, await server.newPlayer(`Tapped ${hasTouch}`), 'TAP', ['cat']);
      await signIn(page, server, 'moderator');
      await findPlayer(page, `Tapped ${hasTouch}`, `Tapped ${hasTouch}`);
      const changes = [];
      page.on('request', (request) => request.method() === 'POST' && changes.push(request.url()));
      const restore = page.getByRole('button', { name: /^Restore/ });
      await doubleTap(page.getByRole('button', { name: /^Strike/ }), hasTouch, () =>
        expect(restore).toBeVisible(),
      );
      expect((await api(page, '/api/leaderboards/challenge.en.today')).total).toBe(0);
      expect(changes).toEqual([expect.stringMatching(/strike$/)]);
    });

    test('a key still types its letter twice', async ({ page }) => {
      await page.goto('/letters');
      const row = letterRows(page).first();
      await doubleTap(button(page, 'e'), hasTouch, () => expect(row).toContainText(/e/i));
      await expect(row).toContainText(/ee/i);
    });
  });
}
