// The page of a daily game: holds the play, keeps it true, and leads from its stages to its ending.

import { animationDelay, h } from '../core/dom.js';
import { keepFresh } from '../core/freshness.js';
import { messages } from '../core/language.js';
import { reportMove } from '../core/play-events.js';
import { refresh } from '../core/router.js';
import { iconButton } from '../ui/icons.js';
import { showStage } from '../ui/stage.js';
import { openArchive } from './archive.js';
import { bylineBlock } from './byline.js';
import { dayNotice, undatedNotice } from './day-notice.js';
import { dayAddress, detailOf, hasMovesLeft } from './game.js';
import { lateStage } from './late-stage.js';
import { loadReminders } from './reminders.js';

/** @import { DailyGame, DailyPlay } from './game.js' */

/**
 * @template Play
 * @typedef {object} DailyView
 * @property {(parts: { subtitle: Node, tools: Node[] }) => HTMLElement} header
 * @property {{ element: HTMLElement, show(play: Play): void }} [board] Stays above every stage.
 * @property {MakeStage<Play>} stage For a play that is not over.
 * @property {() => Promise<(play: Play) => import('./ending.js').Ending>} importEnding
 */

/**
 * @template Play
 * @typedef {object} Stage
 * @property {HTMLElement} element
 * @property {(play: Play) => boolean} fits Whether it can still show the play.
 * @property {(play: Play) => void} [draw]
 * @property {(play: Play) => number} [lingersMs] Lets its last move be seen before the next stage.
 */

/**
 * @template Play
 * @typedef {(play: Play, shell: Shell<Play>) => Stage<Play>} MakeStage
 */

/**
 * @template Play
 * @typedef {object} Shell What a stage may ask of its page.
 * @property {(play: Play) => Promise<void>} show
 * @property {() => Promise<void>} reload
 * @property {(makeStage?: MakeStage<Play>) => void} enter By default, the stage that the play is at.
 */

/**
 * The router shows a failure to load, with a retry.
 * @template {DailyPlay} Play
 * @param {PageContext} context
 * @param {DailyGame<Play>} game
 * @param {DailyView<Play>} view
 */
export async function renderDaily({ params, signal }, game, view) {
  const chosenDate = params.get('date') || undefined;
  const isToday = !chosenDate && !game.code;
  const [first, reminders] = await Promise.all([
    game.load(chosenDate),
    isToday ? loadReminders(game) : [],
  ]);
  const lateEnding = lateStage(() => Promise.all([import('./ending.js'), view.importEnding()]));
  const isFresh = !game.isOver(first);
  if (!isFresh) await lateEnding.preload();
  /** @type {Play} */
  let play = first;
  const day = game.code ? undatedNotice() : dayNotice(play, dayAddress(game), reminders);
  const shell = { show, reload, enter };
  let stage = currentStage();
  const area = h('div', {}, stage.element);

  /** @returns {Stage<Play>} */
  function currentStage() {
    if (!game.isOver(play)) return view.stage(play, shell);
    const element = lateEnding.show(
      ([{ dailyEnding }, endingOf]) => dailyEnding(game, play, endingOf(play), { signal, isFresh }),
      signal,
    );
    return { element, fits: () => true };
  }

  /** @param {MakeStage<Play>} [makeStage] */
  function enter(makeStage = currentStage) {
    stage = makeStage(play, shell);
    showStage(area, stage.element);
  }

  /** @param {Play} next */
  async function show(next) {
    // Replies can overtake each other.
    const isSamePhase = game.isOver(next) === game.isOver(play);
    const isOlder = isSamePhase ? game.movesIn(next) < game.movesIn(play) : game.isOver(play);
    if (isOlder || signal.aborted) return;
    if (game.isUnplayable?.(next) !== game.isUnplayable?.(play)) return refresh();
    reportMove(progressOf(play), progressOf(next), detailOf(game, next));
    play = next;
    drawAboveStage();
    if (stage.lingersMs && !stage.fits(play)) await animationDelay(stage.lingersMs(play));
    if (stage.fits(play)) stage.draw?.(play);
    else enter();
  }

  /** @param {Play} shown */
  function progressOf(shown) {
    return { moves: game.movesIn(shown), isOver: game.isOver(shown) };
  }

  /** An ending is large, and stays as it is. */
  async function reload() {
    await show(game.isOver(play) ? play : await game.load(play.date));
  }

  function drawAboveStage() {
    view.board?.show(play);
    day.draw({ isRanked: play.ranked, hasMovesLeft: hasMovesLeft(game, play) });
    if (game.movesIn(play) > 0) lateEnding.preload();
  }

  async function update() {
    await reload();
    if (!isToday || signal.aborted) return;
    await day.passMidnight(game.movesIn(play) > 0, dayAddress(game, play.date));
  }

  drawAboveStage();
  keepFresh(signal, update, day.changesAt);
  const { loadArchive } = game;
  const tools = loadArchive
    ? [iconButton('calendar', messages.daily.archive, () => openArchive(game, loadArchive))]
    : [];
  const header = view.header({ subtitle: day.subtitle, tools });
  return h(
    'div',
    { class: 'page narrow' },
    header,
    bylineBlock(play.byline),
    day.banners,
    view.board?.element,
    area,
  );
}
