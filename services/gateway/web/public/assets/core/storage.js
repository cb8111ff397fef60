// The browser's storage. Where it is blocked or full, values last as long as the page, unless it is
// embedded: the host's page then keeps them.

import { tellHost } from './embed.js';
import { site } from './site.js';

/** Two sites under different paths of one host share its storage. */
const PREFIX = `wordhall${site.base}.`;
/** @type {Map<string, unknown>} */
const unsaved = new Map();

/**
 * @param {string} key
 * @returns {unknown}
 */
export function load(key) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null');
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function save(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    if (unsaved.delete(key)) tellHost({ type: 'save', key, value: null });
  } catch {
    unsaved.set(key, value);
    tellHost({ type: 'save', key, value });
  }
}

/**
 * For what must outlast a frame's storage, which Safari clears when it closes.
 * @param {string} key
 */
export function copyToHost(key) {
  tellHost({ type: 'save', key, value: load(key) });
}

/**
 * Takes a value that the host's page has kept.
 * @param {string} key
 * @param {unknown} value
 */
export function adopt(key, value) {
  if (value === null) unsaved.delete(key);
  else unsaved.set(key, value);
}

/** @param {string} key */
export function forget(key) {
  if (unsaved.delete(key)) tellHost({ type: 'save', key, value: null });
  if (storedKeys().includes(key)) localStorage.removeItem(PREFIX + key);
}

/**
 * @param {string} key
 * @param {AbortSignal} signal
 * @param {() => void} listener
 */
export function onChangeInOtherTab(key, signal, listener) {
  addEventListener('storage', (event) => event.key === PREFIX + key && listener(), { signal });
}

function storedKeys() {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : [],
    );
  } catch {
    return [];
  }
}
