// Define: chooses the stage that a game has reached.

import { animationDelay, fill, focusWithin, h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { daySubtitle, gameHeader } from '../ui/game-header.js';
import { bonusOffer, bonusRound } from './bonus.js';
import { Boxes } from './boxes.js';
import { guessing } from './guessing.js';
import { loadGame } from './requests.js';
import { summary } from './summary.js';

const LAST_BOX_TURNS_MS = 700;

/** @param {PageContext} context */
export async function render(context) {
  const first = await loadGame(context.params.get('date'));
  const boxes = new Boxes();
  const stage = h('div');

  /**
   * @param {Api.DefineGame} game
   * @returns {HTMLElement}
   */
  function stageOf(game) {
    const round = game.bonusRound;
    if (game.status === 'playing') return guessing(game, boxes, end);
    if (!round || round.over) return summary(game, context.signal);
    if (round.completed > 0 || round.hint) return bonusRound(game, boxes, advance);
    return bonusOffer(game, round, () => enter(bonusRound(game, boxes, advance)), advance);
  }

  /** @param {HTMLElement} content */
  function enter(content) {
    focusWithin(fill(stage, content));
  }

  /** @param {Api.DefineGame} game */
  function advance(game) {
    boxes.show(game);
    enter(stageOf(game));
  }

  /** @param {Api.DefineGame} game */
  async function end(game) {
    await animationDelay(LAST_BOX_TURNS_MS);
    advance(game);
  }

  boxes.show(first);
  const subtitle = daySubtitle(first.date, first.ranked);
  return h(
    'div',
    { class: 'page narrow' },
    gameHeader(context, { game: 'define', subtitle, rules: messages.define.rules }),
    boxes.element,
    fill(stage, stageOf(first)),
  );
}
