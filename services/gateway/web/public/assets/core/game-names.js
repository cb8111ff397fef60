// The host's own names for the games.

/** @typedef {typeof import('../messages/en.js').messages} Messages */

/**
 * Returns a catalogue whose games, daily words and boards go by these names.
 * @param {Messages} messages
 * @param {Record<string, string>} [names] By game.
 * @returns {Messages}
 */
export function withGameNames(messages, names = {}) {
  /** @type {Record<string, any>} */
  const renamed = { ...messages, contests: { ...messages.contests } };
  for (const [game, name] of Object.entries(names)) {
    const usual = renamed[game];
    const dailyName = usual.dailyName?.replace(usual.name, () => name);
    renamed[game] = { ...usual, name, dailyName };
    for (const [id, title] of [
      [game, name],
      [`${game}-daily`, dailyName],
    ]) {
      if (renamed.contests[id]) renamed.contests[id] = { ...renamed.contests[id], title };
    }
  }
  return /** @type {Messages} */ (renamed);
}
