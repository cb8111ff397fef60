// How one day's puzzles went.

import { failedWith } from '../../core/api.js';
import { h, screenReaderOnly } from '../../core/dom.js';
import { formatNumber, messages } from '../../core/language.js';
import { CLUE_KINDS } from '../../define/boxes.js';
import { addDays } from '../../core/dates.js';
import { iconButton } from '../../ui/icons.js';
import { bar, card, figures } from '../../ui/widgets.js';
import { loadDailyGames } from '../calendar/games.js';
import { percent } from '../format.js';
import { request } from '../requests.js';
import { info } from '../session.js';
import { setParams } from '../shell/router.js';
import { table } from '../ui/layout.js';

/** @import { PuzzleStats } from '../types.js' */

const TYPING_PAUSE_MS = 600;
const GUESS_COUNTS_SHOWN = 7;

/** @param {URLSearchParams} params */
export async function puzzleCard(params) {
  const date = params.get('date') ?? info.today;
  /** @type {PuzzleStats | undefined} */
  const stats = await loadStats('define', date);
  return card(
    'A day of Define',
    dayStepper(date),
    stats?.word && h('p', { class: 'definition' }, `The word was “${stats.word}”.`),
    stats?.players
      ? results(stats)
      : h('p', { class: 'empty' }, 'Nobody has finished this puzzle.'),
  );
}

/** @param {URLSearchParams} params */
export async function everyGameCard(params) {
  const date = params.get('date') ?? info.today;
  /** @param {import('../calendar/games.js').DailyGame} game */
  async function row({ id, title }) {
    /** @type {Api.Schemas['daily.GetDayStatsResponse'] | undefined} */
    const stats = await loadStats(`days/${id}`, date);
    const { started = 0, finished = 0, won = 0, wonOnGuess = [] } = stats ?? {};
    const byGuess = wonOnGuess.flatMap((wins, index) =>
      wins > 0 ? `${wins} in ${index + 1}` : [],
    );
    return [title, started, finished, won, byGuess.slice(0, GUESS_COUNTS_SHOWN).join(', ')];
  }
  const title = 'That day in every game';
  const rows = await Promise.all((await loadDailyGames()).map(row));
  return card(
    title,
    table(title, ['Game', 'Started', 'Finished', 'Won', 'Quickest wins, by guesses'], rows),
  );
}

/**
 * @template Stats
 * @param {string} path
 * @param {string} date
 * @returns {Promise<Stats | undefined>}
 */
async function loadStats(path, date) {
  try {
    return await request('GET', `/stats/${path}/${encodeURIComponent(date)}`);
  } catch (error) {
    if (failedWith(error, 'unknown_day')) return undefined;
    throw error;
  }
}

/** @param {string} date */
function dayStepper(date) {
  const step = (/** @type {number} */ days) => setParams({ date: addDays(date, days) });
  const next = iconButton('next', 'Next day', () => step(1));
  next.disabled = date >= info.today;
  const input = h('input', {
    type: 'date',
    'aria-label': 'Day',
    value: date,
    required: true,
    min: '2000-01-01',
    max: info.today,
  });
  // A date field reports a change at every digit, and drawing it again would interrupt the typing.
  let timer = 0;
  const show = () => input.isConnected && input.validity.valid && setParams({ date: input.value });
  input.addEventListener('change', () => {
    clearTimeout(timer);
    timer = setTimeout(show, TYPING_PAUSE_MS);
  });
  const previous = iconButton('previous', 'Previous day', () => step(-1));
  return h('div', { class: 'spread' }, previous, input, next);
}

/** @param {PuzzleStats} stats */
function results({ players, won, wonOnGuess, wrongGuesses }) {
  const byClue = CLUE_KINDS.map((kind, index) => ({
    label: `${index + 1}. ${messages.define.kinds[kind]}`,
    count: wonOnGuess[index],
  }));
  const wrong = wrongGuesses.map(({ word, count }) => ({ label: word, count }));
  return [
    figures(['Players', players], ['Solved it', won], ['Win rate', percent(won, players)]),
    ...barList('The clue that it fell to', byClue),
    ...(wrong.length > 0 ? barList('Commonest wrong guesses', wrong) : []),
  ];
}

/**
 * @param {string} title
 * @param {{ label: string, count: number }[]} bars
 */
function barList(title, bars) {
  const most = Math.max(1, ...bars.map(({ count }) => count));
  const items = bars.map(({ label, count }) =>
    h(
      'li',
      {},
      h('span', {}, label, screenReaderOnly(': ')),
      h('span', { class: 'track' }, bar(count / most)),
      h('b', {}, formatNumber(count)),
    ),
  );
  return [
    h('h3', { class: 'eyebrow' }, title),
    h('ol', { class: 'distribution named', 'aria-label': title }, items),
  ];
}
