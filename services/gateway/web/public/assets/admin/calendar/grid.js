// Days as a wall calendar, or on a phone as a list.

import { h } from '../../core/dom.js';
import { weekdayAndDate } from '../format.js';
import { info } from '../session.js';
import { chip } from '../ui/layout.js';
import { dayAddress } from './games.js';

/** @import { CalendarDay } from '../types.js' */

/**
 * @param {import('./games.js').DailyGame} game
 * @param {CalendarDay[]} days
 */
export function dayGrid(game, days) {
  const items = days.map((day) => {
    const attributes = {
      class: day.own === false && 'shipped',
      href: dayAddress(game, day.date),
      'aria-current': day.date === info.today && 'date',
    };
    const link = h(
      'a',
      attributes,
      h('time', { datetime: day.date }, weekdayAndDate(day.date)),
      ' ',
      day.word ? h('b', { lang: game.language }, day.word) : h('i', {}, 'Drawn on the day'),
      ' ',
      h('span', { class: 'row-title' }, dayChips(day)),
    );
    const item = h('li', {}, link);
    // Monday is the first column.
    item.style.setProperty('--weekday', String(new Date(day.date).getUTCDay() || 7));
    return item;
  });
  return h('ol', { class: 'days', 'aria-label': `Days of ${game.title}` }, items);
}

/** @param {CalendarDay} day */
export function dayChips({ date, own, chosen, lastUsed, warnings }) {
  return [
    date === info.today && chip('Today', 'good'),
    own ? chip('Yours', 'accent') : chosen && chip('Chosen', 'accent'),
    Boolean(lastUsed) && chip('Repeat', 'warning'),
    Boolean(warnings?.length) && chip('Check', 'bad'),
  ];
}
