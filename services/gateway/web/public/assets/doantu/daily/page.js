// The word that everybody hunts on the same day.

import { h } from '../../core/dom.js';
import { keepFresh } from '../../core/freshness.js';
import { messages } from '../../core/language.js';
import { refresh } from '../../core/router.js';
import { info, now } from '../../core/session.js';
import { repeat } from '../../core/signals.js';
import { DayNotice, passMidnight } from '../../ui/day-notice.js';
import { iconButton } from '../../ui/icons.js';
import { lateStage } from '../../ui/late-stage.js';
import { banner } from '../../ui/widgets.js';
import { movesIn } from '../board.js';
import { roundHeader } from '../header.js';
import { RoundView, stateOf } from '../round-view.js';
import { dailyFigures } from '../stats.js';
import { statsButton } from '../stats-dialog.js';
import { DOANTU } from '../variants.js';
import { openArchive } from './archive.js';
import { loadReminders } from './reminders.js';
import { dayAddress, loadDay, loadStats } from './requests.js';

/** Each move brings the count of solvers too, so this is for a player who sits and thinks. */
const SOLVERS_EVERY_MS = 60_000;

const lateEnding = lateStage(() => import('./ending.js'));

/** @param {PageContext} context */
export const render = (context) => renderDaily(context, DOANTU);

/**
 * @param {PageContext} context
 * @param {import('../variants.js').Variant} variant
 */
export async function renderDaily(context, variant) {
  const { params, signal } = context;
  const { game } = variant;
  const chosenDate = params.get('date') || undefined;
  const [first, reminders] = await Promise.all([
    loadDay(game, chosenDate),
    chosenDate ? [] : loadReminders(game),
  ]);
  if (first.ending) await lateEnding.preload();
  const { date, wordIsGone } = first;
  const day = new DayNotice(first, dayAddress(game));
  const banners = reminders.map(({ text, action, href }) => banner(text, action, href));
  const solvers = h('small', { class: 'muted' });
  const view = new RoundView(stateOf(first), signal, {
    variant,
    path: `/api/${game}/daily`,
    fields: { date },
    load: async () => stateOf(await loadDay(game, date)),
    hintWarning: first.ranked ? messages.daily.hintWarning : messages.daily.pastHintWarning,
    giveUpWarning: first.ranked ? messages.daily.giveUpWarning : messages.doantu.giveUpWarning,
    note: solvers,
    drawEnding: (round, ending) =>
      lateEnding.show(({ dailyEnding }) => dailyEnding(variant, round, ending, signal), signal),
    onChange(round) {
      if (movesIn(round) > 0) lateEnding.preload();
      if (round.wordIsGone === wordIsGone) drawDay();
      else refresh();
    },
  });

  function drawDay() {
    const { round, ending } = view.state;
    solvers.textContent = messages.daily.solvers(round.solvers);
    day.draw({ isRanked: round.ranked, hasMovesLeft: !ending && !wordIsGone });
    reminders.forEach(({ until = Infinity }, index) => (banners[index].hidden = until <= now()));
  }

  async function update() {
    // An ending is large, and stays as it is.
    if (!view.state.ending) await view.update();
    if (signal.aborted) return;
    const { round, ending } = view.state;
    if (!chosenDate && date < info.today) {
      await passMidnight(Boolean(ending) || movesIn(round) > 0, dayAddress(game, date));
    }
    if (!signal.aborted) drawDay();
  }

  drawDay();
  const deadlines = reminders.flatMap(({ until }) => until ?? []);
  keepFresh(signal, update, [first.nextAt, first.closesAt, ...deadlines]);
  repeat(SOLVERS_EVERY_MS, signal, () => {
    const isCountLive = !view.state.ending && now() < first.nextAt;
    if (isCountLive && !document.hidden) view.update().catch(() => {});
  });
  const header = roundHeader(context, variant, {
    mode: 'daily',
    subtitle: day.subtitle,
    tools: [
      iconButton('calendar', messages.daily.archive, () => openArchive(game)),
      statsButton(`${game}-daily`, async () => dailyFigures(await loadStats(game))),
    ],
  });
  const content = wordIsGone ? goneCard(game) : view.element;
  return h('div', { class: 'page narrow' }, header, banners, day.banner, content);
}

/** @param {string} game */
function goneCard(game) {
  return h(
    'section',
    { class: 'card centred' },
    h('h2', {}, messages.daily.gone),
    h('p', { class: 'muted' }, messages.failures.word_gone),
    h('a', { class: 'button primary', href: `/${game}` }, messages.daily.playEndless),
  );
}
