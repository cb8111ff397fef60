// A Challenge as an embed's events and the count of shares describe it.

/**
 * @param {Api.Challenge} challenge
 * @param {Api.Replay} game One that has ended. It has no answer to miss, so it counts as won.
 * @returns {PlayDetail}
 */
export function detailOf({ language, date }, { score, plays }) {
  const result = { won: true, guesses: plays.length, score };
  return { game: 'challenge', language, puzzle: date, date, result };
}
