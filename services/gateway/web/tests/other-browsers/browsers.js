// Starts the system's Firefox and WebKitGTK. Playwright drives only its own builds of them.
//
// Each launcher resolves to a WebDriver session, and gives `defer` whatever has to be undone.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { WebDriver } from 'selenium-webdriver';
import firefox from 'selenium-webdriver/firefox.js';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { ROOT } from '../support/server.js';

const START_MS = 60_000;

const FIREFOX_PREFERENCES = {
  'intl.accept_languages': 'en-US',
  // No background networking. The server's address needs no name to be resolved.
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.normandy.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
};

export const LAUNCHERS = { Firefox: launchFirefox, WebKitGTK: launchWebKit };

async function launchFirefox(defer) {
  const options = new firefox.Options()
    .setBinary(program('firefox-esr', 'firefox'))
    .addArguments('--headless');
  for (const [name, value] of Object.entries(FIREFOX_PREFERENCES)) {
    options.setPreference(name, value);
  }
  const service = new firefox.ServiceBuilder(program('geckodriver'))
    .setHostname('127.0.0.1')
    .setEnvironment(emptyHome(defer))
    .build();
  return started(firefox.Driver.createSession(options, service), defer);
}

/** The driver opens the MiniBrowser of its own build, which has no background services. */
async function launchWebKit(defer) {
  const env = {
    ...emptyHome(defer),
    DISPLAY: await startDisplay(defer),
    GIO_USE_PROXY_RESOLVER: 'dummy',
    GSETTINGS_BACKEND: 'memory',
    NO_AT_BRIDGE: '1',
  };
  const port = await findFreePort('127.0.0.1');
  run(defer, 'WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], { env, stdio: 'ignore' });
  const url = `http://127.0.0.1:${port}`;
  await waitForServer(url, START_MS);
  const capabilities = { browserName: 'MiniBrowser' };
  return started(WebDriver.createSession(new Executor(new HttpClient(url)), capabilities), defer);
}

async function started(driver, defer) {
  await driver.getSession();
  defer(() => driver.quit());
  return driver;
}

/** WebKitGTK cannot run without a display. */
async function startDisplay(defer) {
  const args = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x1024x24'];
  const xvfb = run(defer, 'Xvfb', args, { env: { PATH: process.env.PATH } });
  let log = '';
  xvfb.stderr.on('data', (chunk) => (log += chunk));
  for await (const number of createInterface(xvfb.stdout)) return `:${number}`;
  throw new Error(`Xvfb ended before it was ready:\n${log}`);
}

function run(defer, name, args, options) {
  const child = spawn(program(name), args, options);
  defer(() => child.kill() && once(child, 'exit'));
  return child;
}

/** An environment without the developer's profile, proxy or desktop. */
function emptyHome(defer) {
  const home = mkdtempSync(join(tmpdir(), 'wordhall-browser-'));
  defer(() => rmSync(home, { recursive: true, maxRetries: 5 }));
  return {
    PATH: process.env.PATH,
    HOME: home,
    TMPDIR: home,
    LANG: 'C.UTF-8',
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    DBUS_SYSTEM_BUS_ADDRESS: 'disabled:',
  };
}

/** Given full paths, Selenium downloads nothing. */
function program(...names) {
  const folders = [...process.env.PATH.split(delimiter), join(ROOT, 'target/tools/bin')];
  const path = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  if (!path) throw new Error(`${names[0]} is not on PATH; .ci/install shows where to get it`);
  return path;
}
