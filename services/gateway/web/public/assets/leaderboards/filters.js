// The controls that choose a board.

import { h } from '../core/dom.js';
import { formatDate } from '../core/language.js';
import { info } from '../core/session.js';
import { wordLanguageOptions } from '../core/word-language.js';
import { iconButton } from '../ui/icons.js';
import { text as common } from '../ui/text.js';
import { choice, dropdown } from '../ui/widgets.js';
import { addDays, mondayOf } from './periods.js';
import { GAMES, PERIODS } from './selection.js';
import { text } from './text.js';

/** @import { Selection } from './selection.js' */

/**
 * @param {Selection} selection
 * @param {Api.League[]} leagues
 * @param {(change: Partial<Selection>) => void} change
 */
export function filters(selection, leagues, change) {
  const names = { ...common.games, ...text.shortNames };
  const periods = PERIODS[selection.game];
  const hasLanguages = selection.game === 'challenge' && info.languages.length > 1;
  return [
    choice(
      text.game,
      GAMES.map((game) => [game, names[game]]),
      selection.game,
      (game) => change({ game }),
      'tabs',
    ),
    h(
      'div',
      { class: 'filter-row' },
      periods.length > 1 &&
        choice(
          text.period,
          periods.map((period) => [period, text.periods[period]]),
          selection.period,
          (period) => change({ period }),
        ),
      selection.period !== 'all' && stepper(selection, (date) => change({ date })),
    ),
    h(
      'div',
      { class: 'filter-row' },
      choice(
        text.rows,
        [
          ['top', text.top],
          ['me', text.aroundMe],
        ],
        selection.rows,
        (rows) => change({ rows }),
      ),
      hasLanguages &&
        dropdown(common.wordLanguage, wordLanguageOptions(), selection.language, (language) => change({ language })),
      leagues.length > 0 && leaguePicker(leagues, selection.league, (league) => change({ league })),
    ),
  ];
}

/**
 * @param {Api.League[]} leagues
 * @param {string} chosen
 * @param {(league: string) => void} onChoose
 */
function leaguePicker(leagues, chosen, onChoose) {
  const all = [{ leagueId: '', name: text.everyone }, ...leagues];
  return dropdown(
    text.players,
    all.map(({ leagueId, name }) => [leagueId, name]),
    chosen,
    onChoose,
  );
}

/** @param {Selection} selection @param {(date: string) => void} onChoose */
function stepper({ period, date }, onChoose) {
  const [start, days, current] = period === 'week' ? [mondayOf(date), 7, text.thisWeek] : [date, 1, text.today];
  const isCurrent = addDays(start, days) > info.today;
  const short = (/** @type {string} */ day) => formatDate(day, { day: 'numeric', month: 'short' });
  const past =
    period === 'week' ? `${short(start)} – ${short(addDays(start, 6))}` : formatDate(date, { dateStyle: 'medium' });
  const later = iconButton('next', text.later, () => isCurrent || onChoose(addDays(date, days)));
  // Not `disabled`, which would drop the focus on arriving at today.
  later.setAttribute('aria-disabled', String(isCurrent));
  const earlier = iconButton('previous', text.earlier, () => onChoose(addDays(date, -days)));
  return h('div', { class: 'stepper' }, earlier, h('b', {}, isCurrent ? current : past), later);
}
