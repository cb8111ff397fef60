// The example host, started by the command that its README gives.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { ROOT } from '../../support/server.js';
import { BINARY } from './instance.js';

/** Returns the addresses that it prints: `magazine`, `games` and `console`. */
export async function startExample(settings) {
  const npm = spawn('npm', ['--prefix', 'examples/host', 'start'], {
    cwd: ROOT,
    env: { ...process.env, WORDHALL_BIN: BINARY, PORT: '0', ...settings },
    stdio: ['ignore', 'pipe', 'inherit'],
    // A process group of its own, so that `stop` is like Ctrl+C.
    detached: true,
  });
  const example = {
    async stop() {
      process.kill(-npm.pid, 'SIGINT');
      npm.stdout.resume();
      await once(npm, 'close');
    },
  };
  for await (const line of createInterface(npm.stdout)) {
    const [name, address] = line.split(/\s+/);
    if (['magazine', 'games', 'console'].includes(name)) example[name] = address;
    if (name === 'ready') return example;
  }
  throw new Error('The example ended before it was ready.');
}
