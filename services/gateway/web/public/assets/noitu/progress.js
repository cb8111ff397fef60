import { messages } from '../core/language.js';

/** @type {import('../games.js').Progress} */
export const progress = { loadStatus: async () => ({ action: messages.home.play }) };
