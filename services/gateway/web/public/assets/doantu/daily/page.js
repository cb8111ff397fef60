// The word that everybody hunts on the same day.

import { h } from '../../core/dom.js';
import { messages } from '../../core/language.js';
import { now } from '../../core/session.js';
import { repeat } from '../../core/signals.js';
import { stillCounts } from '../../daily/game.js';
import { renderDaily } from '../../daily/shell.js';
import { loadAllGuesses } from '../board.js';
import { roundHeader } from '../header.js';
import { playing } from '../playing.js';
import { dailyFigures } from '../stats.js';
import { statsButton } from '../stats-dialog.js';
import { DOANTU } from '../variants.js';
import { dailyWord, dayPath, loadStats } from './game.js';

/** @import { Shell, Stage } from '../../daily/shell.js' */
/** @import { Variant } from '../variants.js' */
/** @import { DailyRound } from './game.js' */

/** Each move brings the count of solvers too, so this is for a player who sits and thinks. */
const SOLVERS_EVERY_MS = 60_000;

/** @param {URLSearchParams} params */
export const firstRequests = (params) => [dayPath(DOANTU.game, params.get('date'))];

/** @param {PageContext} context */
export const render = (context) => renderDailyWord(context, DOANTU);

/**
 * @param {PageContext} context
 * @param {Variant} variant
 */
export function renderDailyWord(context, variant) {
  const game = dailyWord(variant);
  const stats = statsButton(game.contestId, async () => dailyFigures(await loadStats(game.id)));
  return renderDaily(context, game, {
    header: ({ subtitle, tools }) =>
      roundHeader(context, variant, { mode: 'daily', subtitle, tools: [...tools, stats] }),
    stage(round, shell) {
      repeat(SOLVERS_EVERY_MS, context.signal, () => {
        if (now() < round.nextAt && !document.hidden) shell.reload().catch(() => {});
      });
      return round.wordIsGone ? wordGone(variant) : guessing(variant, round, shell);
    },
    async importEnding() {
      const { wordEnding } = await import('./ending.js');
      return (round) => wordEnding(variant, round);
    },
  });
}

/**
 * @param {Variant} variant
 * @param {DailyRound} first
 * @param {Shell<DailyRound>} shell
 * @returns {Stage<DailyRound>}
 */
function guessing(variant, first, shell) {
  const solvers = h('small', { class: 'muted' }, messages.daily.solvers(first.solvers));
  const options = {
    variant,
    path: `/api/${variant.game}/daily`,
    fields: { date: first.date },
    // The day may close while the round is on the screen.
    get hintWarning() {
      return stillCounts(first) ? messages.daily.hintWarning : messages.daily.pastHintWarning;
    },
    get giveUpWarning() {
      return stillCounts(first) ? messages.daily.giveUpWarning : messages.doantu.giveUpWarning;
    },
    loadAllGuesses: () => loadAllGuesses(`/api/${variant.game}/daily`, first.date),
    note: solvers,
  };
  const stage = playing(options, first, ({ round, ending }) => shell.show({ ...round, ending }));
  return {
    element: stage.element,
    fits: ({ ending }) => !ending,
    draw(round) {
      stage.draw(round);
      solvers.textContent = messages.daily.solvers(round.solvers);
    },
  };
}

/**
 * @param {Variant} variant
 * @returns {Stage<DailyRound>}
 */
function wordGone({ game }) {
  const element = h(
    'section',
    { class: 'card centred' },
    h('h2', {}, messages.daily.gone),
    h('p', { class: 'muted' }, messages.failures.word_gone),
    h('a', { class: 'button primary', href: `/${game}` }, messages.daily.playEndless),
  );
  return { element, fits: () => true };
}
