// Brings the server's record of a game and the browser's save together.

import { failedWith } from '../core/api.js';
import { forget } from '../core/storage.js';
import { replay, wordsOf } from './requests.js';
import { loadSave, saveKey, updateSave } from './saves.js';

/**
 * Whether the server has recorded words that the save lacks. The save may be ahead of it, with
 * words that were played after the day closed.
 * @param {Api.Challenge} challenge
 */
export function isSaveBehind(challenge) {
  const { words } = loadSave(challenge);
  return (challenge.progress ?? []).some((word, index) => word !== words[index]);
}

/**
 * The server wins over the save, which may be from before a try on another device.
 * @param {Api.Challenge} challenge
 * @returns {Promise<Api.Replay>}
 */
export async function resume(challenge) {
  const { entry, progress = [] } = challenge;
  if (entry) return replay(challenge, entry.wordHistory);
  if (isSaveBehind(challenge)) {
    const game = await replay(challenge, progress);
    // Another tab may have played on in the meantime.
    if (!isSaveBehind(challenge)) return resume(challenge);
    updateSave(challenge, { words: wordsOf(game), score: game.score, ended: game.over });
    return game;
  }
  try {
    return await replay(challenge, loadSave(challenge).words);
  } catch (error) {
    if (!failedWith(error, 'invalid_submission')) throw error;
    // A save that is no legal game would otherwise block the page all day.
    forget(saveKey(challenge));
    return progress.length > 0 ? resume(challenge) : replay(challenge, []);
  }
}
