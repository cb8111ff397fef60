// What the page must know of the rules. The server is the referee.

export const GAME = 'noitu';
export const LANGUAGE = 'vi';
export const FIRST_WINNING_WORD = 10;

/** @param {string} text */
export const syllablesOf = (text) => text.trim().split(/\s+/);

/** @param {Api.Chain} chain */
export const isOver = ({ status }) => status !== 'playing';

/**
 * Whether this is somebody else's game against the computer. Only a visitor has to wait to skip.
 * @param {Api.Chain} chain
 */
export const isWatched = ({ level, canSkipAt }) => Boolean(level) && canSkipAt !== undefined;

/**
 * @param {Api.Chain} chain
 * @param {Api.Chain} other
 */
export function isAheadOf(chain, other) {
  const lead =
    chain.round - other.round ||
    chain.length - other.length ||
    Number(isOver(chain)) - Number(isOver(other));
  return lead > 0;
}
