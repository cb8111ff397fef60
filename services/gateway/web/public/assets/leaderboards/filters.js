// The controls that choose a board.

import { h } from '../core/dom.js';
import { formatDate, messages } from '../core/language.js';
import { info } from '../core/session.js';
import { wordLanguageOptions } from '../core/word-language.js';
import { iconButton } from '../ui/icons.js';
import { choice, dropdown } from '../ui/widgets.js';
import { languageOf, tabOf, tabOptions } from './contests.js';
import { addDays } from '../core/dates.js';
import { DATED_PERIODS, mondayOf, periodsOf } from './periods.js';

/** @import { DatedPeriod } from './periods.js' */
/** @import { Selection } from './selection.js' */

/**
 * @param {Selection} selection
 * @param {Api.Contest[]} contests
 * @param {Api.League[]} leagues
 * @param {(change: Partial<Selection>) => void} change
 */
export function filters(selection, contests, leagues, change) {
  const periods = periodsOf(selection.contest);
  const languages = wordLanguageOptions().filter(([code]) =>
    contests.some(({ id }) => tabOf(id) === selection.game && languageOf(id) === code),
  );
  return [
    choice(
      messages.leaderboards.game,
      tabOptions(contests),
      selection.game,
      (game) => change({ game }),
      'tabs',
    ),
    h(
      'div',
      { class: 'filter-row' },
      periods.length > 1 &&
        choice(
          messages.leaderboards.period,
          periods.map((period) => [period, messages.leaderboards.periods[period]]),
          selection.period,
          (period) => change({ period }),
        ),
    ),
    h(
      'div',
      { class: 'filter-row' },
      selection.period !== 'all' &&
        stepper(selection.period, selection.date, (date) => change({ date })),
      languages.length > 1 &&
        dropdown(messages.common.wordLanguage, languages, selection.language, (language) =>
          change({ language }),
        ),
      leagues.length > 0 && leaguePicker(leagues, selection.league, (league) => change({ league })),
    ),
  ];
}

/**
 * @param {Selection} selection
 * @param {(change: Partial<Selection>) => void} change
 */
export function rowsChoice(selection, change) {
  const { rows: label, top, aroundMe } = messages.leaderboards;
  return choice(
    label,
    [
      ['top', top],
      ['me', aroundMe],
    ],
    selection.rows,
    (rows) => change({ rows }),
  );
}

/**
 * On a phone the games are one line that scrolls.
 * @param {HTMLElement} controls
 */
export function centreChosenGame(controls) {
  const tab = controls.querySelector('.tabs :checked')?.parentElement;
  const line = tab?.parentElement;
  if (tab && line) line.scrollLeft = tab.offsetLeft - (line.clientWidth - tab.clientWidth) / 2;
}

/**
 * @param {Api.League[]} leagues
 * @param {string} chosen
 * @param {(league: string) => void} onChoose
 */
function leaguePicker(leagues, chosen, onChoose) {
  const all = [{ leagueId: '', name: messages.leaderboards.everyone }, ...leagues];
  return dropdown(
    messages.leaderboards.players,
    all.map(({ leagueId, name }) => [leagueId, name]),
    chosen,
    onChoose,
  );
}

/**
 * @param {DatedPeriod} period
 * @param {string} date
 * @param {(date: string) => void} onChoose
 */
function stepper(period, date, onChoose) {
  const { key, add } = DATED_PERIODS[period];
  const isCurrent = key(date) === key(info.today);
  const caption = isCurrent ? messages.leaderboards.current[period] : formatPeriod(period, date);
  const earlier = iconButton('previous', messages.leaderboards.earlier, () =>
    onChoose(add(date, -1)),
  );
  const later = iconButton('next', messages.leaderboards.later, () => {
    if (!isCurrent) onChoose(add(date, 1));
  });
  // Not `disabled`, which would drop the focus on arriving at today.
  later.setAttribute('aria-disabled', String(isCurrent));
  return h('div', { class: 'stepper', 'data-repeats': true }, earlier, h('b', {}, caption), later);
}

/**
 * @param {DatedPeriod} period
 * @param {string} date
 */
function formatPeriod(period, date) {
  if (period === 'day') return formatDate(date, { dateStyle: 'medium' });
  if (period === 'month') return formatDate(date, { month: 'long', year: 'numeric' });
  const monday = mondayOf(date);
  return [monday, addDays(monday, 6)]
    .map((day) => formatDate(day, { day: 'numeric', month: 'short' }))
    .join(' – ');
}
