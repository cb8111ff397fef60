// A tab that is driven at random, over a connection that loses requests and replies.

import { expect } from '@playwright/test';

/** Mulberry32: the same seed gives the same run. */
export function seededRandom(seed) {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** Each action is one step in the page, and does nothing if the page has no such control now. */
export class UnreliableTab {
  /** What becomes of the next move: 'request' or 'reply' is lost, or nothing is. */
  loses;

  constructor(page) {
    this.page = page;
  }

  async open(address, movePaths) {
    await this.page.route(movePaths, async (route) => {
      const { loses } = this;
      this.loses = undefined;
      if (!loses) return route.continue();
      if (loses === 'reply') await route.fetch();
      return route.abort();
    });
    await this.page.goto(address);
    await this.settle();
  }

  async settle() {
    await expect(this.page.locator('main h1')).toBeVisible();
    await expect(this.page.locator('.notice.busy')).toHaveCount(0);
  }

  /** Enters the words faster than any reply can come. */
  type(words) {
    return this.page.evaluate((typed) => {
      const field = document.querySelector('input[name="word"]');
      if (!field?.offsetParent) return;
      for (const word of typed) {
        field.value = word;
        field.form.requestSubmit();
      }
    }, words);
  }

  /** Says yes to any question that follows. */
  press(label) {
    return this.page.evaluate((text) => {
      const buttons = [...document.querySelectorAll('main button')];
      const button = buttons.find(({ textContent }) => textContent === text);
      button?.click();
      const dialog = document.querySelector('dialog');
      if (!dialog) return undefined;
      dialog.close('yes');
      return new Promise((resolve) => dialog.addEventListener('close', () => resolve()));
    }, label);
  }
}
