// Define: holds the game, and chooses the stage that it has reached.

import { animationDelay, h } from '../core/dom.js';
import { keepFresh } from '../core/freshness.js';
import { messages } from '../core/language.js';
import { info, now } from '../core/session.js';
import { DayNotice, passMidnight } from '../ui/day-notice.js';
import { gameHeader } from '../ui/game-header.js';
import { lateStage } from '../ui/late-stage.js';
import { showStage } from '../ui/stage.js';
import { banner } from '../ui/widgets.js';
import { bonusRound } from './bonus.js';
import { bonusOffer } from './bonus-offer.js';
import { Boxes } from './boxes.js';
import { guessing } from './guessing.js';
import { hasMovesLeft, loadReminders } from './reminders.js';
import { loadGame } from './requests.js';

const LAST_BOX_TURNS_MS = 700;

const lateSummary = lateStage(() => import('./summary.js'));

/**
 * @typedef {object} Stage
 * @property {HTMLElement} element
 * @property {(game: Api.DefineGame) => boolean} fits Whether it can still show the game.
 * @property {(game: Api.DefineGame) => void} draw
 */

/** @typedef {(game: Api.DefineGame) => Promise<void>} ShowGame */

/** @param {PageContext} context */
export async function render(context) {
  const { signal } = context;
  const date = context.params.get('date');
  const [first, reminders] = await Promise.all([loadGame(date), date ? [] : loadReminders()]);
  let game = first;
  if (game.status !== 'playing') await lateSummary.preload();
  const boxes = new Boxes();
  const day = new DayNotice(game, '/define');
  const banners = reminders.map(({ text, action, href }) => banner(text, action, href));
  let stage = stageOf();
  const area = h('div', {}, stage.element);

  /** @returns {Stage} */
  function stageOf() {
    const round = game.bonusRound;
    if (game.status === 'playing') return guessing(game, show, context.shown);
    if (!round || round.over) {
      const element = lateSummary.show(({ summary }) => summary(game, signal), signal);
      return { element, fits: () => true, draw() {} };
    }
    if (round.completed > 0 || round.hint) return startBonus();
    return bonusOffer(game, show, () => enter(startBonus()));
  }

  function startBonus() {
    return bonusRound(game, show, () => enter(stageOf()));
  }

  /** @param {Stage} next */
  function enter(next) {
    stage = next;
    showStage(area, stage.element);
  }

  /** @type {ShowGame} */
  async function show(next) {
    // Replies can overtake each other.
    if (movesIn(next) < movesIn(game)) return;
    const wasGuessing = game.status === 'playing';
    game = next;
    if (movesIn(game) > 0) lateSummary.preload();
    drawHeader();
    if (wasGuessing && !stage.fits(game)) await animationDelay(LAST_BOX_TURNS_MS);
    if (stage.fits(game)) stage.draw(game);
    else enter(stageOf());
  }

  function drawHeader() {
    boxes.show(game);
    day.draw({ isRanked: game.ranked, hasMovesLeft: hasMovesLeft(game) });
    reminders.forEach(({ until = Infinity }, index) => (banners[index].hidden = until <= now()));
  }

  async function update() {
    const fresh = await loadGame(game.date);
    if (signal.aborted) return;
    if (!date && fresh.date < info.today) {
      await passMidnight(fresh.guesses.length > 0, `/define?date=${fresh.date}`);
    }
    if (!signal.aborted) await show(fresh);
  }

  drawHeader();
  const deadlines = reminders.flatMap(({ until }) => until ?? []);
  keepFresh(signal, update, [game.nextAt, game.closesAt, ...deadlines]);
  return h(
    'div',
    { class: 'page narrow' },
    gameHeader(context, { game: 'define', subtitle: day.subtitle, rules: messages.define.rules }),
    banners,
    day.banner,
    boxes.element,
    area,
  );
}

/** @param {Api.DefineGame} game */
function movesIn({ guesses, bonusRound: round }) {
  const bonusMoves = round ? round.completed + Number(Boolean(round.hint)) + Number(round.over) : 0;
  return guesses.length + bonusMoves;
}
