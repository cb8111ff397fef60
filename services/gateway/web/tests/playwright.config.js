import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { quickChromium } from './support/chromium.js';

export default defineConfig({
  outputDir: join(tmpdir(), 'wordhall-web-tests'),
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Generous, because a debug build on a busy machine is slow. No test measures time.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    locale: 'en-US',
    viewport: { width: 375, height: 740 },
    reducedMotion: 'reduce',
    launchOptions: {
      executablePath: quickChromium,
      args: [
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        '--no-pings',
        '--no-proxy-server',
        '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
      ],
    },
  },
});
