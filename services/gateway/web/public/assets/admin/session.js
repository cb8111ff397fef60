// Who is signed in, and which day it is on the server.

import { Failure } from '../core/api.js';
import { loadInfo, request } from './requests.js';

/** @import { Operator } from './types.js' */

/** @type {Operator | undefined} */
export let operator;

/** @type {Api.Info} */
export let info;

/** Read again at every page, since a session can end, a day can turn and the brand can change. */
export async function refreshSession() {
  [operator, info] = await Promise.all([loadOperator(), loadInfo()]);
}

/** @param {string} scope */
export const hasScope = (scope) => operator?.scopes.some((own) => own === scope) ?? false;

/** @returns {Promise<Operator | undefined>} */
async function loadOperator() {
  try {
    return await request('GET', '/session');
  } catch (error) {
    if (error instanceof Failure && error.status === 401) return undefined;
    throw error;
  }
}
