// Sends a player's moves one at a time, in the order that they were made.

import { Failure, randomId } from './api.js';
import { catchUp, isOverdue, isStale } from './freshness.js';
import { info } from './session.js';

/**
 * @template [Body=any]
 * @typedef {object} Move
 * @property {string} key Equal keys are the same move, which counts once however often it is sent.
 * @property {string} [word] What the player typed for it.
 * @property {(requestId: string) => Body} body Names the state that the page shows, as it leaves.
 * @property {(body: Body, isRetry: boolean) => unknown} send Also shows the reply. Throws to refuse.
 */

/**
 * @typedef {object} Listener
 * @property {() => void} onChange
 * @property {(error: unknown, moves: Move[]) => unknown} onRefusal These moves have left the queue.
 * @property {(error: Failure) => void} onNoAnswer The queue has stopped at its first move.
 */

export class MoveQueue {
  /**
   * The first one is on its way, or got no answer.
   * @type {Move[]}
   */
  moves = [];
  isRunning = false;
  /** @type {{ key: string, requestId: string, body: unknown } | undefined} */
  #unanswered;
  #playerId = info.player?.id;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** @param {Move} move */
  add(move) {
    if (!this.moves.some(({ key }) => key === move.key)) this.moves.push(move);
    this.#listener.onChange();
    return this.run();
  }

  /** Empties a queue that has stopped. Its first move keeps its id, in case it is made again. */
  withdraw() {
    this.moves = [];
  }

  async run() {
    if (this.isRunning) return;
    this.isRunning = true;
    while (this.moves.length > 0) {
      this.#listener.onChange();
      if (!(await this.#sendFirst())) break;
    }
    this.isRunning = false;
    this.#listener.onChange();
  }

  /** Resolves to whether an answer came. */
  async #sendFirst() {
    try {
      await this.#send(this.moves[0]);
      this.#unanswered = undefined;
      this.moves.shift();
    } catch (error) {
      if (error instanceof Failure && error.isTransient && !isStale(error)) {
        this.#listener.onNoAnswer(error);
        return false;
      }
      this.#unanswered = undefined;
      // The moves behind a stale one were meant for the same state.
      const refused = this.moves.splice(0, isStale(error) ? this.moves.length : 1);
      await this.#listener.onRefusal(error, refused);
    }
    return true;
  }

  /** @param {Move} move */
  async #send(move) {
    this.#playerId ??= info.player?.id;
    if (this.#playerId !== info.player?.id || isOverdue()) {
      throw new Failure(409, { error: 'stale_move' });
    }
    const earlier = this.#unanswered?.key === move.key ? this.#unanswered : undefined;
    const requestId = earlier?.requestId ?? randomId();
    const body = move.body(requestId);
    if (earlier) {
      try {
        await move.send(earlier.body, true);
        // A repeat gets its first reply again, which may be old by now.
        catchUp().catch(() => {});
        return;
      } catch (error) {
        // It never arrived, and the player has made it again for the state that they see now.
        const isMadeAnew = isStale(error) && JSON.stringify(body) !== JSON.stringify(earlier.body);
        if (!isMadeAnew) throw error;
      }
    }
    this.#unanswered = { key: move.key, requestId, body };
    await move.send(body, false);
  }
}
