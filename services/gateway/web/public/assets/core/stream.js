// Server-sent events through fetch, because EventSource cannot send the Mini App's token.

import { Failure, send } from './api.js';

/** The server sends a comment every 15 seconds, so a longer silence is a dead connection. */
const SILENCE_MS = 40_000;
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 15_000;

/**
 * Follows a stream until the signal aborts or the server refuses it. A connection's first event holds
 * the whole state, so connecting again loses nothing. A hidden tab lets go, since a browser allows a host
 * only six connections.
 * @template Data
 * @param {string} path
 * @param {AbortSignal} signal
 * @param {(data: Data) => void} onData
 * @param {(failure: Failure, retryNow: () => void) => void} onBreak
 */
export async function subscribe(path, signal, onData, onBreak) {
  let pause = FIRST_PAUSE_MS;
  let interrupt = () => {};
  let latest = '';
  signal.addEventListener('abort', () => interrupt());
  document.addEventListener('visibilitychange', () => interrupt(), { signal });
  addEventListener('online', () => interrupt(), { signal });

  while (!signal.aborted) {
    const connection = new AbortController();
    let isInterrupted = false;
    interrupt = () => {
      isInterrupted = true;
      connection.abort();
    };
    try {
      if (!document.hidden || !latest) {
        for await (const data of events(path, connection)) {
          // A stream that only repeats itself and ends, as a finished one may, is asked less often.
          if (data !== latest) pause = FIRST_PAUSE_MS;
          latest = data;
          onData(JSON.parse(data));
        }
      }
    } catch (error) {
      if (isInterrupted) continue;
      const failure = error instanceof Failure ? error : new Failure(0, { error: 'offline' });
      onBreak(failure, () => interrupt());
      // A token that was refused may be renewed when the page catches up.
      if (!failure.isTransient && failure.status !== 401) return;
    }
    await new Promise((resolve) => {
      interrupt = () => resolve(undefined);
      // The random share keeps a restarted server from meeting all its players at once.
      setTimeout(resolve, pause * (1 + Math.random()));
    });
    pause = Math.min(pause * 2, LONGEST_PAUSE_MS);
  }
}

/**
 * @param {string} path
 * @param {AbortController} connection
 */
async function* events(path, connection) {
  const startWatchdog = () => setTimeout(() => connection.abort(), SILENCE_MS);
  let watchdog = startWatchdog();
  try {
    const response = await send('GET', path, undefined, connection.signal);
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = '';
    for (
      let chunk = await reader?.read();
      chunk?.value !== undefined;
      chunk = await reader?.read()
    ) {
      clearTimeout(watchdog);
      watchdog = startWatchdog();
      const lines = (unfinished + chunk.value).split('\n');
      unfinished = lines.pop() ?? '';
      for (const line of lines) {
        if (line.startsWith('data:')) yield line.slice('data:'.length);
      }
    }
  } finally {
    clearTimeout(watchdog);
    connection.abort();
  }
}
