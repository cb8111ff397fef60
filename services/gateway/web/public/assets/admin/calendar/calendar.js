// The calendar: the coming weeks of each daily game.

import { h } from '../../core/dom.js';
import { addDays } from '../../core/dates.js';
import { choice, dropdown } from '../../ui/widgets.js';
import { plural, shortDate, weekdayAndDate } from '../format.js';
import { info } from '../session.js';
import { addressOf } from '../shell/address.js';
import { setParams } from '../shell/router.js';
import { field } from '../ui/fields.js';
import { form } from '../ui/form.js';
import { callout, page } from '../ui/layout.js';
import { dayPage } from './day.js';
import { MAX_DAYS, dayAddress, loadCalendar, loadDailyGames } from './games.js';
import { dayGrid } from './grid.js';

/** @import { DailyGame } from './games.js' */
/** @import { Calendar } from '../types.js' */

/** @type {[string, string][]} */
const SPANS = [
  ['42', '6 weeks'],
  ['91', '3 months'],
  ['182', '6 months'],
];
const REPEATS_NAMED = 5;

/** @param {URLSearchParams} params */
export async function render(params) {
  const games = await loadDailyGames();
  if (games.length === 0) return page({ title: 'Calendar', intro: 'This site has no daily word.' });
  const game = games.find(({ id }) => id === params.get('game')) ?? games[0];
  const date = params.get('date');
  if (date) return dayPage(game, date);

  const [span] = SPANS.find(([days]) => days === params.get('days')) ?? SPANS[0];
  const calendar = await loadCalendar(game, Number(span));
  /** @type {[string, string][]} */
  const tabs = games.map(({ id, title }) => [id, title]);
  return page(
    {
      title: 'Calendar',
      intro: 'Open a day to change it or to play it.',
      tools: [
        choice('Game', tabs, game.id, (id) => setParams({ game: id })),
        dropdown('How far ahead', SPANS, span, (days) => setParams({ days })),
      ],
    },
    runOutWarning(game, calendar),
    repeatWarning(game, calendar),
    dayGrid(game, calendar.days),
    otherDayForm(game),
  );
}

/**
 * @param {DailyGame} game
 * @param {Calendar} calendar
 */
function runOutWarning({ id }, { days, ownPuzzlesEnd }) {
  if (!ownPuzzlesEnd) return undefined;
  const news = days.some((day) => day.own)
    ? `Your own puzzles run out on ${weekdayAndDate(ownPuzzlesEnd)}. Shipped ones fill the gaps. `
    : 'None of these days has a puzzle of your own, so players get shipped ones. ';
  return callout(
    'warning',
    h(
      'p',
      {},
      news,
      h(
        'a',
        { href: id === 'define' ? addressOf('prepare') : addressOf('write', { game: id }) },
        'Add puzzles',
      ),
    ),
  );
}

/**
 * @param {DailyGame} game
 * @param {Calendar} calendar
 */
function repeatWarning(game, { days }) {
  const repeats = days.filter((day) => day.lastUsed && !day.begun);
  if (repeats.length === 0) return undefined;
  const links = repeats
    .slice(0, REPEATS_NAMED)
    .flatMap(({ date, word }, index) => [
      index > 0 && ', ',
      h('a', { href: dayAddress(game, date) }, `${word} on ${shortDate(date)}`),
    ]);
  const news = `${plural(repeats.length, 'day repeats', 'days repeat')} a recent word: `;
  return callout('warning', h('p', {}, news, links, repeats.length > REPEATS_NAMED && ' and more'));
}

/** @param {DailyGame} game */
function otherDayForm(game) {
  const input = h('input', {
    type: 'date',
    name: 'date',
    required: true,
    max: addDays(info.today, MAX_DAYS - 1),
  });
  const open = async () => location.assign(dayAddress(game, input.value));
  return form([field('Another day', input)], 'Open', open, 'inline-form');
}
