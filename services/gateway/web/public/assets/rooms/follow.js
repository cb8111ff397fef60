import { failedWith } from '../core/api.js';
import { refresh } from '../core/router.js';
import { subscribe } from '../core/stream.js';

/**
 * Follows a room's stream. A broken connection is reported, and a room that has closed redraws the page.
 * @template Data
 * @param {string} path
 * @param {AbortSignal} signal
 * @param {import('../ui/notice.js').ConnectionNotice} connection
 * @param {(data: Data) => void} onData
 */
export function followRoom(path, signal, connection, onData) {
  /** @param {Data} data */
  function onEvent(data) {
    connection.clear();
    onData(data);
  }
  subscribe(path, signal, onEvent, (failure, retryNow) =>
    failedWith(failure, 'unknown_room') ? refresh() : connection.fail(failure, retryNow),
  );
}
