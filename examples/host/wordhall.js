// Runs Wordhall and calls its API. A real site runs it as a service, and needs only `request`.

import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';

export class Wordhall {
  /** Where readers find the games. */
  publicUrl = '';
  #localUrl = '';
  #key = '';
  #binary = findBinary();
  /** @type {NodeJS.ProcessEnv} */
  #env = {};
  /** @type {import('node:child_process').ChildProcess | undefined} */
  #process;

  /**
   * Its data lasts as long as this process, which ends when Wordhall does.
   * @param {NodeJS.ProcessEnv} settings
   */
  async start(settings) {
    const folder = mkdtempSync(join(tmpdir(), 'wordhall-example-'));
    this.#env = {
      WORDHALL_DATA_DIR: folder,
      WORDHALL_GRPC: '127.0.0.1:0',
      WORDHALL_LOG_LEVEL: 'warn',
      ...settings,
    };
    process.on('exit', () => {
      this.stop();
      rmSync(folder, { recursive: true, force: true });
    });
    const child = spawn(this.#binary, ['serve'], {
      env: this.#env,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.#process = child;
    child.on('exit', (code) => process.exit(code ?? 1));

    for await (const line of createInterface(child.stdout)) {
      const [name, address] = line.split(/\s+/);
      if (name === 'http') this.#localUrl = address;
      if (name === 'grpc') this.#env.WORDHALL_GRPC = new URL(address).host;
      if (name === 'ready') break;
    }
    // It has refused a setting, and has said which.
    if (!this.#localUrl) await once(child, 'exit');
    this.#env.WORDHALL_HTTP = new URL(this.#localUrl).host;
    this.publicUrl = settings.WORDHALL_PUBLIC_URL?.replace(/\/$/, '') || this.#localUrl;
  }

  stop() {
    this.#process?.kill();
  }

  /**
   * Runs an operator's command, and returns what it printed.
   * @param {string[]} command
   */
  async run(...command) {
    const { stdout } = await promisify(execFile)(this.#binary, command, { env: this.#env });
    return stdout.trim();
  }

  /**
   * @param {string} name
   * @param {string[]} scopes
   */
  async createKey(name, scopes) {
    this.#key = await this.run('keys', 'create', name, '--scope', ...scopes);
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   * @returns {Promise<any>}
   */
  async request(method, path, body) {
    const headers = new Headers({ 'content-type': 'application/json' });
    if (path.startsWith('/api/admin/')) headers.set('authorization', `Bearer ${this.#key}`);
    const response = await fetch(this.#localUrl + path, {
      method,
      headers,
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
    return response.json();
  }
}

function findBinary() {
  const repository = resolve(import.meta.dirname, '../..');
  const { WORDHALL_BIN, PATH = '', INIT_CWD = '.' } = process.env;
  // npm changes the folder, and keeps the one that the command was typed in as INIT_CWD.
  const candidates = WORDHALL_BIN
    ? [resolve(INIT_CWD, WORDHALL_BIN)]
    : [...PATH.split(delimiter), join(repository, 'target/debug')].map((folder) =>
        join(folder, 'wordhall'),
      );
  const binary = candidates.find(existsSync);
  if (binary) return binary;
  console.error('Wordhall was not found. Run `cargo build`, or set WORDHALL_BIN to its path.');
  process.exit(1);
}
