// The best of any board and period, with what it takes to award a prize.

import { withQuery } from '../../core/api.js';
import { addDays } from '../../core/dates.js';
import { h } from '../../core/dom.js';
import { formatDate, formatNumber } from '../../core/language.js';
import { DATED_PERIODS, mondayOf, periodsOf } from '../../leaderboards/periods.js';
import { card, dropdown } from '../../ui/widgets.js';
import { fullDate, plural, shortDate } from '../format.js';
import { isContestInSiteLanguage } from '../offer.js';
import { loadContests, request, sitePath } from '../requests.js';
import { info } from '../session.js';
import { addressOf } from '../shell/address.js';
import { refresh, setParams } from '../shell/router.js';
import { field } from '../ui/fields.js';
import { form } from '../ui/form.js';
import { chip, list, listRow, page } from '../ui/layout.js';
import { resultRow } from './player.js';

const LOOKS_AFTER_A_STRIKE = 15;
const LOOK_EVERY_MS = 2000;
const PERIOD_TITLES = { day: 'Day', week: 'Week', month: 'Month', all: 'All time' };
/** @type {[string, string][]} */
const LIMITS = ['10', '25', '100'].map((limit) => [limit, `Top ${limit}`]);

/** @param {URLSearchParams} params */
export async function render(params) {
  const contests = await loadContests();
  const boards = contests.filter(isContestInSiteLanguage);
  const contest =
    boards.find(({ id }) => id === (params.get('contest') ?? 'daily.points')) ?? boards[0];
  const periods = periodsOf(contest);
  const period = periods.find((each) => each === (params.get('period') ?? 'week')) ?? periods[0];
  const date = params.get('date') ?? info.today;
  const [limit] = LIMITS.find(([each]) => each === params.get('limit')) ?? LIMITS[0];
  const key = period === 'all' ? period : DATED_PERIODS[period].key(date);
  const path = withQuery(`/winners/${contest.id}.${key}`, { limit });
  /** @type {Api.Schemas['Winners']} */
  const { winners } = await request('GET', path);

  /** @param {string} id */
  const titleOf = (id) => contests.find((each) => each.id === id)?.title ?? id;
  const href = sitePath(`/api/admin${path}&format=csv`);
  const isOpen = period === 'all' || key === DATED_PERIODS[period].key(info.today);
  return page(
    {
      title: 'Winners',
      intro: 'Look at their games before you award a prize. Striking a game ranks the board anew.',
      tools: h('a', { class: 'button', href, download: true }, 'Export as CSV'),
    },
    h(
      'div',
      { class: 'sheet-options' },
      filter(
        'Board',
        'contest',
        boards.map(({ id, title }) => [id, title]),
        contest.id,
      ),
      filter(
        'Period',
        'period',
        periods.map((each) => [each, PERIOD_TITLES[each]]),
        period,
      ),
      filter('How many', 'limit', LIMITS, limit),
      period !== 'all' && dateForm(date),
    ),
    card(
      `${contest.title}, ${describePeriod(period, date)}`,
      isOpen && h('p', { class: 'help' }, 'This board is still open, so its order may change.'),
      list(
        'Winners',
        winners.map((winner) =>
          winnerRow(winner, titleOf, () => followRanking(path, winners).catch(() => {})),
        ),
        'Nobody is on this board.',
      ),
    ),
  );
}

/**
 * @param {import('../../leaderboards/periods.js').Period} period
 * @param {string} date A day in it.
 */
function describePeriod(period, date) {
  if (period === 'all') return 'all time';
  if (period === 'day') return fullDate(date);
  if (period === 'month') return formatDate(date, { month: 'long', year: 'numeric' });
  const monday = mondayOf(date);
  return `${shortDate(monday)} to ${formatDate(addDays(monday, 6), { dateStyle: 'medium' })}`;
}

/**
 * Points are worked out again a little after a strike, so the page looks until they have changed.
 * @param {string} path
 * @param {Api.Schemas['Winner'][]} before
 */
async function followRanking(path, before) {
  const { hash } = location;
  const orderOf = (/** @type {typeof before} */ winners) =>
    winners.map(({ playerId, score }) => `${playerId} ${score}`).join();
  for (let look = 0; look < LOOKS_AFTER_A_STRIKE; look++) {
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
    const { winners } = await request('GET', path);
    if (location.hash !== hash) return;
    if (orderOf(winners) === orderOf(before)) continue;
    await refresh('The board is ranked anew.');
    return;
  }
}

/**
 * @param {string} label
 * @param {string} name Of its parameter in the address.
 * @param {[string, string][]} options
 * @param {string} chosen
 */
const filter = (label, name, options, chosen) =>
  field(
    label,
    dropdown(label, options, chosen, (value) => setParams({ [name]: value })),
  );

/** @param {string} date */
function dateForm(date) {
  const input = h('input', {
    type: 'date',
    name: 'date',
    value: date,
    max: info.today,
    required: true,
  });
  const show = () => setParams({ date: input.value });
  return form([field('A day in the period', input)], 'Show', show, 'inline-form');
}

/**
 * @param {Api.Schemas['Winner']} winner
 * @param {(contestId: string) => string} titleOf
 * @param {() => void} onChanged
 */
function winnerRow({ rank, name, score, playerId, hostId, results }, titleOf, onChanged) {
  const flagged = results.filter(({ flags }) => flags.length > 0).length;
  const games = results.map((result) =>
    resultRow(playerId, result, titleOf(result.contestId), onChanged),
  );
  return listRow({
    title: [`${rank}. `, h('a', { href: addressOf('players', { id: playerId }) }, name)],
    chips: [
      chip(`Score ${formatNumber(score)}`, 'accent'),
      flagged > 0 && chip(`${flagged} flagged`, 'warning'),
    ],
    lines: [hostId ? ['Account ', h('code', {}, hostId)] : 'No account on your site'],
    details: h(
      'details',
      { class: 'row-details', open: flagged > 0 },
      h('summary', {}, plural(results.length, 'game')),
      list(`Games of ${name}`, games, 'Their games are no longer kept.'),
    ),
  });
}
