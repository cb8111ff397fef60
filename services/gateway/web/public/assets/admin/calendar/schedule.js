// Changing the word of a day that has not begun.

import { h } from '../../core/dom.js';
import { openDialog } from '../../ui/dialog.js';
import { weekdayAndDate } from '../format.js';
import { refresh } from '../shell/router.js';
import { actionButton } from '../ui/actions.js';
import { ConsoleNotice } from '../ui/failure.js';
import { field, textInput } from '../ui/fields.js';
import { focusFirstField, openFormDialog } from '../ui/form.js';
import { chip, listRow } from '../ui/layout.js';
import { searchBox } from '../ui/search.js';
import { describeCells } from '../write/puzzle-form.js';
import { searchPuzzles } from '../write/puzzles.js';
import { chooseWord, swapDays } from './games.js';

/** @import { DailyGame } from './games.js' */
/** @import { CalendarDay } from '../types.js' */

/**
 * @param {DailyGame} game
 * @param {CalendarDay} day
 * @param {CalendarDay[]} days
 */
export function scheduleButtons(game, day, days) {
  const replace =
    game.id !== 'define' && game.columns[0] === 'word' ? openWordForm : openPuzzleSearch;
  async function handBack() {
    await chooseWord(game, day);
    await refresh('The day follows the automatic order again.');
  }
  return [
    actionButton('Replace', () => replace(game, day), { style: '' }),
    Boolean(day.word) && actionButton('Move', () => openMoveForm(game, day, days), { style: '' }),
    day.chosen && actionButton('Use the automatic order', handBack, { style: '' }),
  ];
}

/**
 * @param {DailyGame} game
 * @param {CalendarDay} day
 */
async function openPuzzleSearch(game, day) {
  const { date } = day;
  const notice = new ConsoleNotice();

  /** @param {string} word */
  async function use(word) {
    await chooseWord(game, day, word);
    dialog.close();
    await refresh(`${weekdayAndDate(date)} now has “${word}”.`);
  }

  /** @param {string} search */
  async function find(search) {
    const puzzles = await searchPuzzles(game, { search });
    return puzzles.map(({ id, cells, own }) =>
      listRow({
        title: id,
        chips: own && chip('Yours', 'accent'),
        lines: [cells.definition ?? describeCells(game, cells)],
        buttons: actionButton('Use', () => use(id), { about: id, notice }),
      }),
    );
  }

  const nothing = `No puzzle has that word. A new one comes in through “${game.id === 'define' ? 'Prepare a month' : 'Write puzzles'}”.`;
  const search = await searchBox({ label: 'Find a puzzle', listStyle: 'rows', nothing, find });
  const dialog = openDialog('Replace the puzzle', notice.element, search);
  dialog.classList.add('tall');
  focusFirstField(dialog);
}

/**
 * @param {DailyGame} game
 * @param {CalendarDay} day
 */
function openWordForm(game, day) {
  const { date } = day;
  const word = textInput('word', { required: true, lang: game.language, maxlength: 64 });
  openFormDialog({
    title: 'Replace the word',
    fields: [field('New word', word, 'Best is an everyday word that players can picture.')],
    action: 'Use this word',
    submit: () => chooseWord(game, day, word.value.trim()),
    onDone: () => refresh(`${weekdayAndDate(date)} now has “${word.value.trim()}”.`),
  });
}

/**
 * @param {DailyGame} game
 * @param {CalendarDay} day
 * @param {CalendarDay[]} days
 */
function openMoveForm(game, day, days) {
  const others = days.filter((other) => !other.begun && other.date !== day.date);
  const options = others.map(({ date, word }) =>
    h('option', { value: date }, [weekdayAndDate(date), word].filter(Boolean).join(' · ')),
  );
  const select = h('select', {}, options);
  const target = () => others[select.selectedIndex];
  openFormDialog({
    title: `Move “${day.word}”`,
    fields: [field('To', select, 'The two days swap their words.')],
    action: 'Swap the days',
    submit: () => swapDays(game, day, target()),
    onDone: () => refresh(`“${day.word}” has moved to ${weekdayAndDate(target().date)}.`),
  });
}
