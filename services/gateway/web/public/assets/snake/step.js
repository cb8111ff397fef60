// The snake's step: the only rule that the client holds, to preview and animate a word. The server
// decides all else.

export const SIDE = 9;

/** @type {Record<Api.Heading, [number, number]>} Columns right, and rows down. */
export const VECTORS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
/** @type {Record<Api.Heading, Api.Heading>} */
const OPPOSITES = { up: 'down', down: 'up', left: 'right', right: 'left' };

/**
 * @typedef {{ letter: string, cell: number, heading: Api.Heading, eats: boolean }} Step
 * @typedef {{ steps: Step[], crash?: Step, snake: number[], heading: Api.Heading }} Path
 */

/**
 * The letters that move the snake: no accents, spaces or punctuation.
 * @param {string} word
 */
export function baseLetters(word) {
  return (word.toLowerCase().normalize('NFD').match(/\p{L}/gu) ?? []).map((letter) =>
    letter.replace(/[đðɖ]/, 'd'),
  );
}

/**
 * Which letter turns the snake which way. A language in another script has letters of its own.
 * @param {Pick<Api.Board, 'steering'>} [board]
 * @returns {Record<string, Api.Heading | undefined>}
 */
export function turnsOn(board) {
  const [up, down, left, right] = board?.steering ?? 'udlr';
  return { [up]: 'up', [down]: 'down', [left]: 'left', [right]: 'right' };
}

/**
 * Where a word takes the snake, up to its crash.
 * @param {Api.Board} board
 * @param {string} word
 * @returns {Path}
 */
export function steer(board, word) {
  let { snake, heading } = board;
  const turns = turnsOn(board);
  const apples = new Set(board.apples);
  /** @type {Step[]} */
  const steps = [];
  for (const letter of baseLetters(word)) {
    const turn = turns[letter];
    const towards = turn && turn !== OPPOSITES[heading] ? turn : heading;
    const cell = neighbour(snake[0], towards);
    const withoutTail = snake.slice(0, -1);
    if ([board.rocks, board.opponent, withoutTail].some((cells) => cells.includes(cell))) {
      return { steps, snake, heading, crash: { letter, cell, heading: towards, eats: false } };
    }
    const eats = apples.delete(cell);
    snake = [cell, ...(eats ? snake : withoutTail)];
    heading = towards;
    steps.push({ letter, cell, heading, eats });
  }
  return { steps, snake, heading };
}

/**
 * The way from a cell to the one beside it, perhaps across an edge.
 * @param {number} from
 * @param {number} to
 */
export function headingBetween(from, to) {
  const headings = /** @type {Api.Heading[]} */ (Object.keys(VECTORS));
  return headings.find((heading) => neighbour(from, heading) === to) ?? 'right';
}

/**
 * A duel's board as the opponent sees it.
 * @param {Api.Board} board
 * @returns {Api.Board}
 */
export function asSeenByOpponent(board) {
  const { snake, opponent } = board;
  return {
    ...board,
    snake: opponent,
    opponent: snake,
    heading: headingBetween(opponent[1], opponent[0]),
  };
}

/**
 * @param {number} cell
 * @param {Api.Heading} heading
 */
function neighbour(cell, heading) {
  const [right, down] = VECTORS[heading];
  return (
    ((Math.floor(cell / SIDE) + down + SIDE) % SIDE) * SIDE +
    (((cell % SIDE) + right + SIDE) % SIDE)
  );
}
