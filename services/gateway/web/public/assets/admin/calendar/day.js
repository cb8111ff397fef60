// One day of one game: its word, its wording, and a preview.

import { h } from '../../core/dom.js';
import { card } from '../../ui/widgets.js';
import { capitalized, fullDate } from '../format.js';
import { request } from '../requests.js';
import { info } from '../session.js';
import { addressOf } from '../shell/address.js';
import { actionButton } from '../ui/actions.js';
import { tagButton } from '../ui/embed-tag.js';
import { invalidInput } from '../ui/failure.js';
import { actions, callout, page } from '../ui/layout.js';
import { openPuzzleForm } from '../write/puzzle-form.js';
import { findPuzzle, savePuzzle } from '../write/puzzles.js';
import { openVersions } from '../write/versions.js';
import { bylineCard } from './byline.js';
import { cellsCard } from './cells.js';
import { openDefinePreview } from './define-preview.js';
import { MAX_DAYS, chooseWord, loadCalendar } from './games.js';
import { dayChips } from './grid.js';
import { openPagePreview } from './page-preview.js';
import { scheduleButtons } from './schedule.js';
import { openWordPreview } from './word-preview.js';
import { putWordingBack, wordingCards } from './wording.js';

/** @import { DailyGame } from './games.js' */
/** @import { CalendarDay, DefineDay } from '../types.js' */

const DAY_MS = 86_400_000;
/** How far past this day it can be moved. */
const MOVE_RANGE_DAYS = 42;

/**
 * @param {DailyGame} game
 * @param {string} date
 */
export async function dayPage(game, date) {
  const ahead = (Date.parse(date) - Date.parse(info.today)) / DAY_MS;
  if (!Number.isInteger(ahead)) throw invalidInput('This address names no day.');
  const [{ days }, defineDay] = await Promise.all([
    loadCalendar(game, Math.min(Math.max(ahead, 0) + MOVE_RANGE_DAYS, MAX_DAYS)),
    game.id === 'define' ? loadDefineDay(date) : undefined,
  ]);
  // The calendar lists no past day.
  const isPast = ahead < 0;
  /** @type {CalendarDay | false} */
  const day =
    days.find((listed) => listed.date === date) ??
    (isPast && { date, word: defineDay?.word, begun: true, chosen: false });
  if (!day) throw invalidInput('The calendar does not reach that day.');

  const puzzle = day.word ? await findPuzzle(game, day.word) : undefined;
  // Saving makes a shipped puzzle the site's own, which would move it to the first free day.
  const keepOnItsDay = async () =>
    day.begun || day.chosen || puzzle?.own || chooseWord(game, day, day.word);
  const large = { style: '' };
  // Saving the puzzle would not reach a day that has ended.
  const putBack = defineDay && isPast ? putWordingBack(defineDay) : putPuzzleBack;

  /** @param {Record<string, string>} cells */
  async function putPuzzleBack(cells) {
    await keepOnItsDay();
    await savePuzzle(game, { cells, expectedVersion: puzzle?.version ?? 0 });
  }

  function preview() {
    if (defineDay) return openDefinePreview(date);
    return game.hasCustomPuzzles ? openPagePreview(game, date) : openWordPreview(game, date);
  }
  const edit = () => openPuzzleForm(game, puzzle, day.chosen ? date : '', keepOnItsDay);
  return page(
    { title: fullDate(date), parent: ['Calendar', addressOf('calendar', { game: game.id })] },
    card(
      game.title,
      h(
        'div',
        { class: 'row-title' },
        day.word && h('b', { class: 'headword', lang: game.language }, day.word),
        dayChips(day),
      ),
      h('p', { class: 'muted' }, describe(day)),
      warningsOf(day),
      actions(
        Boolean(day.word) && actionButton('Play a preview', preview, { style: 'primary' }),
        puzzle && !defineDay && actionButton('Edit', edit, large),
        puzzle &&
          actionButton('Earlier versions', () => openVersions(game, puzzle, putBack), large),
        tagButton(game, { date }, large),
        !day.begun && scheduleButtons(game, day, days),
      ),
    ),
    puzzle && !defineDay && cellsCard(game, puzzle.cells),
    defineDay &&
      wordingCards(defineDay, puzzle && !isPast && bylineCard(game, puzzle, keepOnItsDay)),
  );
}

/**
 * @param {string} date
 * @returns {Promise<DefineDay>}
 */
const loadDefineDay = (date) => request('GET', `/define/days/${date}`);

/** @param {CalendarDay} day */
function describe({ word, begun, chosen }) {
  if (begun) return 'This day has begun, so its answer can no longer change.';
  if (!word) return 'The word is drawn on the day, unless you choose one.';
  if (chosen) return 'This word was chosen for this day.';
  return 'This word was dealt by the automatic order.';
}

/** @param {CalendarDay} day */
function warningsOf({ lastUsed, warnings = [] }) {
  const repeat = lastUsed ? [`This is also the word of ${fullDate(lastUsed)}.`] : [];
  const lines = [...repeat, ...warnings].map((text) => h('p', {}, capitalized(text)));
  return lines.length > 0 && callout('warning', lines);
}
