// Keeps a page true: it notices another player, a new or closed day, and a return to the tab.

import { failedWith } from './api.js';
import { info, now, refreshInfo } from './session.js';

/** One long timeout would stand still while the device sleeps. */
const CLOCK_CHECK_MS = 1000;
const PAUSE_AFTER_FAILURE_MS = 10_000;

/**
 * @typedef {object} Watcher
 * @property {() => unknown} update Reads its state again, and shows it.
 * @property {number[]} changesAt Moments at which time alone makes it untrue.
 * @property {number} checkedAt
 */

/** @type {Set<Watcher>} */
const watchers = new Set();
/** @type {() => Promise<unknown>} */
let onPlayerChange = async () => {};
/** @type {Promise<unknown>} */
let running = Promise.resolve();
/** @type {Promise<boolean> | undefined} */
let waiting;

/** @param {() => Promise<unknown>} startAfresh Runs when the page's player is no longer signed in. */
export function startWatching(startAfresh) {
  onPlayerChange = startAfresh;
  // A failure here needs no message: the next move meets it too, and reports it.
  const onReturn = () => !document.hidden && catchUp().catch(() => {});
  document.addEventListener('visibilitychange', onReturn);
  addEventListener('focus', onReturn);
  addEventListener('online', onReturn);

  const checkClock = async () => {
    const work = isOverdue() && !document.hidden ? catchUp() : Promise.resolve();
    const pause = await work.then(
      () => CLOCK_CHECK_MS,
      () => PAUSE_AFTER_FAILURE_MS,
    );
    setTimeout(checkClock, pause);
  };
  checkClock();
}

/**
 * Has a part of a page updated whenever it may have become untrue, until the signal aborts.
 * @param {AbortSignal} signal
 * @param {Watcher['update']} update
 * @param {Watcher['changesAt']} [changesAt]
 */
export function keepFresh(signal, update, changesAt = []) {
  if (signal.aborted) return;
  const watcher = { update, changesAt, checkedAt: info.now };
  watchers.add(watcher);
  signal.addEventListener('abort', () => watchers.delete(watcher));
}

/** Whether a day has begun or closed that the page does not show yet. */
export function isOverdue() {
  return [...watchers].some(({ changesAt, checkedAt }) =>
    changesAt.some((moment) => checkedAt < moment && moment <= now()),
  );
}

/**
 * Whether a request was refused because the page showed a state or a player that is gone.
 * @param {unknown} error
 */
export const isStale = (error) =>
  failedWith(
    error,
    'stale_move',
    'unauthenticated',
    'game_over',
    'history_conflict',
    'no_attempts_left',
    'no_round',
    'unknown_room',
    'word_gone',
    'wrong_attempt',
    'wrong_turn',
  );

/**
 * Brings the page up to date, and resolves to whether it still shows the same player. Callers share
 * a check that has yet to start, but not a running one, whose answers may be too old for them.
 */
export function catchUp() {
  waiting ??= running.then(() => {
    waiting = undefined;
    return check();
  });
  running = waiting.catch(() => {});
  return waiting;
}

async function check() {
  const shownPlayer = info?.player;
  await refreshInfo();
  if (shownPlayer && shownPlayer.id !== info.player?.id) {
    await onPlayerChange();
    return false;
  }
  const checkedAt = info.now;
  await Promise.all(
    [...watchers].map(async (watcher) => {
      await watcher.update();
      watcher.checkedAt = checkedAt;
    }),
  );
  return true;
}
