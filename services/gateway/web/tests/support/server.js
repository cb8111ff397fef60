// A real server on loopback, with its own data and a clock that tests set.

import { execFile, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';

export const ROOT = resolve(import.meta.dirname, '../../../../..');
const BINARY = resolve(ROOT, process.env.WORDHALL_BIN ?? 'target/debug/wordhall');
const DAY_MS = 86_400_000;
/** The days' words and boards derive from it, so a date has the same ones in every run. */
const SECRET = 'a secret that only the browser tests use';

export class Server {
  #folder = mkdtempSync(join(tmpdir(), 'wordhall-web-'));
  #process;
  #env;
  today = '2027-03-01';
  /** Where the clock stands, in milliseconds. */
  now = 0;

  /**
   * The environment is built from nothing, so that a developer's DATABASE_URL or bot token is never
   * used.
   */
  async start(settings = {}) {
    this.setTime('12:00');
    this.#env = {
      WORDHALL_HTTP: '127.0.0.1:0',
      WORDHALL_GRPC: '127.0.0.1:0',
      WORDHALL_DATA_DIR: join(this.#folder, 'data'),
      WORDHALL_CLOCK_FILE: join(this.#folder, 'clock'),
      WORDHALL_RATE_LIMIT: 'off',
      WORDHALL_SECRET: SECRET,
      ...settings,
    };
    this.#process = spawn(BINARY, ['serve'], { env: this.#env, cwd: this.#folder });
    let log = '';
    this.#process.stderr.on('data', (chunk) => (log += chunk));
    await once(this.#process, 'spawn');
    for await (const line of createInterface(this.#process.stdout)) {
      const [name, address] = line.split(/\s+/);
      if (name === 'http') this.url = address;
      if (name === 'grpc') this.#env.WORDHALL_GRPC = new URL(address).host;
      if (name === 'ready') return this;
    }
    throw new Error(`${BINARY} ended before it was ready:\n${log}`);
  }

  async stop() {
    if (this.#process.kill()) await once(this.#process, 'exit');
    rmSync(this.#folder, { recursive: true });
  }

  /** The clock stands still at this time of `today`. */
  setTime(time) {
    const clock = join(this.#folder, 'clock');
    writeFileSync(`${clock}.next`, `${this.today}T${time}:00Z`);
    renameSync(`${clock}.next`, clock);
    this.now = Date.parse(`${this.today}T${time}:00Z`);
  }

  nextDay(time = '12:00', days = 1) {
    this.today = new Date(Date.parse(this.today) + days * DAY_MS).toISOString().slice(0, 10);
    this.setTime(time);
  }

  /**
   * Goes to a day of next week, from 1 for Monday to 7 for Sunday. The weekday on which a test starts
   * depends on the tests before it.
   */
  nextWeekOn(weekday) {
    this.nextDay('12:00', 7 + weekday - (new Date(this.today).getUTCDay() || 7));
  }

  /** Starts a player's round of Doantu or semantle with a known target. */
  async seedRound(game, playerId, target) {
    const file = join(this.#folder, 'round.json');
    const value = JSON.stringify({
      target,
      startedAt: Date.parse(this.today),
      solved: false,
      guesses: [],
    });
    writeFileSync(file, JSON.stringify([{ key: `${game}:game:${playerId}`, value }]));
    await this.run('import', 'doantu-kv', file);
  }

  /** Runs an operator's command against this server, and returns what it printed. */
  async run(...command) {
    const options = { env: this.#env, cwd: this.#folder };
    return (await promisify(execFile)(BINARY, command, options)).stdout.trim();
  }

  /** An operator with a new key: a function that makes their requests under /api/admin. */
  async newOperator(scope) {
    const key = await this.run('keys', 'create', randomUUID().slice(0, 8), '--scope', scope);
    return async (method, path, body) => {
      const response = await fetch(`${this.url}/api/admin${path}`, {
        method,
        body: JSON.stringify(body),
        headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
      });
      if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
      return response.json();
    };
  }

  /** A player without a browser: a function that makes their requests. */
  async newPlayer(name) {
    const request = async (path, body, headers) => {
      const response = await fetch(this.url + path, {
        method: body ? 'POST' : 'GET',
        body: JSON.stringify(body),
        headers,
      });
      if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
      return response.json();
    };
    const { token } = await request('/api/players', { name });
    return (path, body) => request(path, body, { authorization: `Bearer ${token}` });
  }
}
