// Work that the server does not have yet. It lasts through links and reloads, as long as the tab.

import { sitePath } from './requests.js';

const PREFIX = `wordhall${sitePath('')}.unsaved.`;

/**
 * @template Work
 * @param {string} key
 * @returns {Work | undefined}
 */
export function loadUnsaved(key) {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + key) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * Returns false if the browser's storage is blocked or full.
 * @param {string} key
 * @param {object | undefined} work Without any, the key is forgotten.
 */
export function keepUnsaved(key, work) {
  try {
    // First, so that older work does not come back in the place of what did not fit.
    sessionStorage.removeItem(PREFIX + key);
    if (work) sessionStorage.setItem(PREFIX + key, JSON.stringify(work));
    return true;
  } catch {
    return false;
  }
}

/** It may hold coming answers, which the next person at this tab must not see. */
export function forgetAllUnsaved() {
  try {
    const keys = Object.keys(sessionStorage).filter((key) => key.startsWith(PREFIX));
    for (const key of keys) sessionStorage.removeItem(key);
  } catch {
    // Then nothing was kept.
  }
}
