// A server for one test, with a host's settings and a key. It can be restarted on the same data.

import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { ROOT, Server } from '../../support/server.js';

export const BINARY = resolve(ROOT, process.env.WORDHALL_BIN ?? 'target/debug/wordhall');

/** Addresses on loopback that nothing listens on, all different. */
export async function freeAddresses(count) {
  const listeners = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'));
  await Promise.all(listeners.map((listener) => once(listener, 'listening')));
  const addresses = listeners.map((listener) => `127.0.0.1:${listener.address().port}`);
  await Promise.all(listeners.map((listener) => once(listener.close(), 'close')));
  return addresses;
}

export class Instance {
  #folder = mkdtempSync(join(tmpdir(), 'wordhall-host-'));
  #settings;
  #key;
  /** Its clock and its players. A restart replaces it. */
  server;

  async start(settings) {
    const [grpc] = await freeAddresses(1);
    this.#settings = {
      WORDHALL_DATA_DIR: this.#folder,
      WORDHALL_GRPC: grpc,
      // The days' words derive from it, so every run has the same.
      WORDHALL_SECRET: '0123456789abcdef0123456789abcdef',
      ...settings,
    };
    this.server = await new Server().start(this.#settings);
    const scopes = 'puzzles,moderation,contests,webhooks';
    this.#key = await this.run('keys', 'create', 'tests', '--scope', scopes);
    return this;
  }

  /** `whileDown` runs between the old process and the new one. */
  async restart({ settings, whileDown }) {
    await this.server.stop();
    await whileDown?.();
    this.server = await new Server().start({ ...this.#settings, ...settings });
  }

  async stop() {
    await this.server.stop();
    rmSync(this.#folder, { recursive: true });
  }

  /** An operator's command. */
  async run(...command) {
    const { stdout } = await promisify(execFile)(BINARY, command, { env: this.#settings });
    return stdout.trim();
  }

  /** `route` is a method and a path, as in `GET /api/info`. */
  async send(route, { token, body } = {}) {
    const [method, path] = route.split(' ');
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const request = { method, headers, body: JSON.stringify(body) };
    const response = await fetch(this.server.url + path, request);
    return { status: response.status, body: await response.json() };
  }

  /** The body of a reply that must be a success. */
  async call(route, request) {
    const { status, body } = await this.send(route, request);
    expect(status, JSON.stringify(body)).toBeLessThan(300);
    return body;
  }

  admin(route, body) {
    return this.call(route, { token: this.#key, body });
  }

  tryAdmin(route, body) {
    return this.send(route, { token: this.#key, body });
  }

  /** Puts a new player on the board `quiz.all`, and returns their id. */
  async scoreInQuiz(name, score = 1) {
    const rules = { title: 'Quiz', order: 'high', combine: 'sum', periods: ['all'] };
    await this.admin('PUT /api/admin/contests/quiz', rules);
    const { playerId } = await this.call('POST /api/players', { body: { name } });
    await this.admin('POST /api/admin/contests/quiz/results', { playerId, key: 'round-1', score });
    return playerId;
  }

  async defineAnswer() {
    return (await this.admin(`GET /api/admin/define/days/${this.server.today}`)).word;
  }

  async winDefine(token) {
    const { wordId } = await this.call('GET /api/define/today', { token });
    const body = { wordId, guess: await this.defineAnswer() };
    await this.call('POST /api/define/guess', { token, body });
  }
}
