// A sheet that an editor has chosen.

import { invalidInput } from './failure.js';

export const SHEET_TYPES = '.xlsx,.ods,.csv,.tsv,.txt,.json';
const MAX_BYTES = 8 * 1024 * 1024;

/**
 * A copy, because a browser refuses to read a file again once it has been saved anew.
 * @param {string} name
 * @param {Blob} file
 */
export async function copyOfSheet(name, file) {
  if (file.size > MAX_BYTES) throw invalidInput(`${name} is larger than the limit of 8 MiB.`);
  return new Blob([await file.arrayBuffer()]);
}
