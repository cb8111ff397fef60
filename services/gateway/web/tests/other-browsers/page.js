// A browser's page, as a player finds their way on it: by roles and labels.

import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { By, Key } from 'selenium-webdriver';
import { LAUNCHERS } from './browsers.js';
import { startRelay } from './relay.js';

/** Generous, because a debug build on a busy machine is slow. */
const WAIT_MS = 30_000;

/** The elements that have each role. The browser computes their names. */
const CANDIDATES = {
  button: 'button',
  heading: 'h1, h2, h3',
  list: 'ol, ul',
  table: 'table',
  textbox: 'input',
};

/** Repeats a check until it no longer throws, and resolves to its result. */
export async function eventually(check) {
  const deadline = Date.now() + WAIT_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(100);
    }
  }
}

export class Page {
  #driver;
  #origin;
  #cleanups = [];

  async launch(browser, serverUrl) {
    const defer = (cleanup) => this.#cleanups.unshift(cleanup);
    this.#origin = await startRelay(serverUrl, defer);
    this.#driver = await LAUNCHERS[browser](defer);
    await this.#driver.manage().window().setRect({ width: 1000, height: 900 });
    await this.open('/');
  }

  async close() {
    const failures = [];
    for (const cleanup of this.#cleanups) {
      try {
        await cleanup();
      } catch (error) {
        failures.push(error);
      }
    }
    if (failures.length > 0) throw failures[0];
  }

  /** Waits for the page's title: to leave sooner would abort its imports, which is an error. */
  async open(path) {
    await this.#driver.get(this.#origin + path);
    await eventually(() => this.#driver.findElement(By.css('main h1')));
  }

  async parameter(name) {
    return new URL(await this.#driver.getCurrentUrl()).searchParams.get(name);
  }

  /** A request with the page's own cookie. */
  async api(path, body) {
    const request = { method: body ? 'POST' : 'GET', body: JSON.stringify(body) };
    const { ok, text } = await this.#driver.executeScript(
      async (address, options) => {
        const response = await fetch(address, options);
        return { ok: response.ok, text: await response.text() };
      },
      path,
      JSON.parse(JSON.stringify(request)),
    );
    assert.ok(ok, `${path}: ${text}`);
    return JSON.parse(text);
  }

  /** While a dialog is open, only what is in it can be found. */
  async #find(role, name) {
    const [dialog] = await this.#driver.findElements(By.css('dialog[open]'));
    const names = [];
    for (const element of await (dialog ?? this.#driver).findElements(By.css(CANDIDATES[role]))) {
      names.push(await element.getAccessibleName());
      if (names.at(-1) === name && (await element.isDisplayed())) return element;
    }
    assert.fail(`No ${role} "${name}" is shown, among: ${names.join(' | ')}`);
  }

  find(role, name) {
    return eventually(() => this.#find(role, name));
  }

  press(name) {
    return eventually(async () => {
      const button = await this.#find('button', name);
      assert.ok(await button.isEnabled(), `"${name}" is disabled`);
      await button.click();
    });
  }

  async enter(label, text) {
    const field = await eventually(async () => {
      const found = await this.#find('textbox', label);
      await found.clear();
      return found;
    });
    await field.sendKeys(text, Key.ENTER);
  }

  showsText(text) {
    return eventually(async () => {
      const shown = await this.#driver.findElement(By.css('main')).getText();
      assert.ok(shown.includes(text), `No "${text}" in: ${shown}`);
    });
  }

  /** Waits until a list or a table has every one of some texts. */
  shows(role, name, ...texts) {
    return eventually(async () => {
      const shown = await (await this.#find(role, name)).getText();
      for (const text of texts) assert.ok(shown.includes(text), `No "${text}" in: ${shown}`);
    });
  }

  /** The red, green and blue at the centre of each cell of the board, from a screenshot. */
  async boardColours(side) {
    const board = await this.#driver.findElement(By.css('main svg[role="img"]'));
    await this.#driver.executeScript(
      (element) => element.scrollIntoView({ block: 'center' }),
      board,
    );
    return this.#driver.executeScript(
      async (png, element, cells) => {
        const image = new Image();
        image.src = `data:image/png;base64,${png}`;
        await image.decode();
        const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
        context.drawImage(image, 0, 0);
        const { left, top, width, height } = element.getBoundingClientRect();
        return Array.from({ length: cells * cells }, (_, cell) => {
          const x = left + (((cell % cells) + 0.5) * width) / cells;
          const y = top + ((Math.floor(cell / cells) + 0.5) * height) / cells;
          return [...context.getImageData(x, y, 1, 1).data.slice(0, 3)];
        });
      },
      // WebKit's screenshot of a single element leaves parts of it blank.
      await this.#driver.takeScreenshot(),
      board,
      side,
    );
  }

  /** The errors that watcher.js has seen since the last call. */
  takeErrors() {
    return this.#driver.executeScript(() => window.takeErrors());
  }
}
