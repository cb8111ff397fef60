// Holds a round of any kind, and shows it in play or ended.

import { closeDialogs, h } from '../core/dom.js';
import { celebrate } from '../ui/celebration.js';
import { showStage } from '../ui/stage.js';
import { meritOf, movesIn } from './board.js';
import { playing } from './playing.js';

/**
 * @template {Api.Round} [Round=Api.Round]
 * @typedef {{ round: Round, ending?: Api.Ending }} RoundState
 */

/**
 * How one kind of round is played.
 * @typedef {object} PlayOptions
 * @property {import('./variants.js').Variant} variant
 * @property {string} path Its moves are posted under this.
 * @property {object} [fields] Sent with every move.
 * @property {string} hintWarning
 * @property {string} [giveUpWarning] Absent for a player who may not give up.
 * @property {boolean} [isWatching] The player knows the word, and so does not guess.
 * @property {string} [listTitle]
 * @property {HTMLElement} [note] Stands under the count of guesses.
 * @property {() => Promise<Api.ScoredWord[]>} loadAllGuesses A round holds only its nearest.
 */

/**
 * @template {Api.Round} Round
 * @typedef {object} ViewOptions
 * @property {() => Promise<RoundState<Round>>} load
 * @property {(round: Round, ending: Api.Ending) => HTMLElement} drawEnding
 * @property {(round: Round, previous: Round) => void} [onChange]
 */

/** @template {Api.Round} Round */
export class RoundView {
  element = h('div');
  /** @type {((round: Round) => void) | undefined} */
  #drawRound;
  #signal;
  #options;

  /**
   * @param {RoundState<Round>} state
   * @param {AbortSignal} signal
   * @param {PlayOptions & ViewOptions<Round>} options
   */
  constructor(state, signal, options) {
    this.state = state;
    this.#signal = signal;
    this.#options = options;
    this.element.append(this.#nextStage());
  }

  /** @param {RoundState<Round>} next */
  show(next) {
    const previous = this.state;
    const isSameRound = next.round.roundId === previous.round.roundId;
    // Replies and events can overtake each other.
    const hasFewerMoves = movesIn(next.round) < movesIn(previous.round);
    const isOlder = previous.ending ? !next.ending || hasFewerMoves : !next.ending && hasFewerMoves;
    if (this.#signal.aborted || (isSameRound && isOlder)) return;
    this.state = next;
    const isSameStage = isSameRound && Boolean(next.ending) === Boolean(previous.ending);
    if (isSameStage) this.#drawRound?.(next.round);
    else {
      closeDialogs();
      showStage(this.element, this.#nextStage());
      if (isSameRound && next.round.solved) celebrate(meritOf(next.round));
    }
    this.#options.onChange?.(next.round, previous.round);
  }

  /** Reads the round again. Resolves to false if a move's reply has overtaken this one. */
  async update() {
    const before = this.state;
    const fresh = await this.#options.load();
    if (this.state !== before || this.#signal.aborted) return false;
    this.show(fresh);
    return true;
  }

  #nextStage() {
    const { round, ending } = this.state;
    this.#drawRound = undefined;
    if (ending) return this.#options.drawEnding(round, ending);
    const stage = playing(this.#options, round, (next) => this.show(next));
    this.#drawRound = stage.draw;
    return stage.element;
  }
}

/**
 * Takes apart a daily round or a room, which come with their ending among their own fields.
 * @template {Api.Round} Round
 * @param {Round & { ending?: Api.Ending }} reply
 * @returns {RoundState<Round>}
 */
export function stateOf({ ending, ...round }) {
  return { round: /** @type {Round} */ (round), ending };
}
