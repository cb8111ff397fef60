// This week's race for points, and last week's champion.

import { call, withQuery } from '../core/api.js';
import { addDays } from '../core/dates.js';
import { decorative, fill, h } from '../core/dom.js';
import { keepFresh } from '../core/freshness.js';
import { formatNumber, messages } from '../core/language.js';
import { info } from '../core/session.js';
import { POINTS } from './contests.js';
import { isoWeek } from './periods.js';
import { loadLeagues } from './requests.js';
import { boardPath, loadRows } from './rows.js';

const RUNNERS_SHOWN = 3;
const LEAGUES_SHOWN = 3;
const ASK_AGAIN_MS = 30_000;

/**
 * The site's, and those of the player's first leagues.
 * @param {AbortSignal} signal
 */
export function weekCards(signal) {
  const element = h('div', { class: 'stack weeks' }, weekCard(undefined, signal));
  /** @param {Api.League[]} leagues */
  const add = (leagues) =>
    element.append(...leagues.slice(0, LEAGUES_SHOWN).map((league) => weekCard(league, signal)));
  loadLeagues().then(add, () => {});
  return element;
}

/**
 * Says only how points are earned until the boards have answered.
 * @param {Api.League | undefined} league
 * @param {AbortSignal} signal
 */
export function weekCard(league, signal) {
  const words = messages.week;
  const content = h('div', { class: 'stack' });
  const leagueId = league?.leagueId;
  let drawn = '';
  let isCounting = false;

  async function update() {
    const [race, lastWeek] = await Promise.all([
      loadRace(leagueId),
      loadTop(addDays(info.today, -7), leagueId),
    ]);
    isCounting = lastWeek.isCounting ?? false;
    const champions = lastWeek.entries.filter(({ rank }) => rank === 1);
    if (drawn === JSON.stringify([race, champions, isCounting])) return;
    drawn = JSON.stringify([race, champions, isCounting]);
    fill(
      content,
      race.length > 0 ? h('ol', { class: 'rows race' }, race.map(runner)) : h('p', {}, words.open),
      champions.length > 0 &&
        (isCounting ? h('p', { class: 'muted' }, words.counting) : crown(champions)),
    );
  }

  const updateQuietly = () => update().catch(() => {});
  updateQuietly();
  keepFresh(signal, updateQuietly);
  const asking = setInterval(() => isCounting && updateQuietly(), ASK_AGAIN_MS);
  signal.addEventListener('abort', () => clearInterval(asking));
  const href = withQuery('/leaderboards', { game: POINTS, period: 'week', league: leagueId });
  return h(
    'div',
    { class: 'card week' },
    h('h2', {}, h('a', { href }, league ? words.titleIn(league.name) : words.title)),
    content,
    !league && h('p', { class: 'muted footnote' }, words.rule),
  );
}

/** @param {string} date */
const boardOf = (date) => `${POINTS}.${isoWeek(date)}`;

/**
 * @param {string} date
 * @param {string | undefined} league
 * @returns {Promise<Api.Page>}
 */
function loadTop(date, league) {
  return call('GET', withQuery(boardPath({ id: boardOf(date) }), { limit: RUNNERS_SHOWN, league }));
}

/**
 * The leaders, and the player.
 * @param {string | undefined} league
 */
async function loadRace(league) {
  const view = { id: boardOf(info.today), limit: RUNNERS_SHOWN, closesAt: Infinity, league };
  return (await loadRows(view, await loadTop(info.today, league), 1)).rows;
}

/** @param {Api.Row} row */
function runner({ rank, name, score, isMe }) {
  return h(
    'li',
    {},
    h('span', { class: 'chip', 'data-rank': rank }, formatNumber(rank)),
    h('span', { class: 'grow' }, h('bdi', {}, name), isMe && ` (${messages.leaderboards.you})`),
    h('b', { class: 'number' }, formatNumber(score)),
  );
}

/** @param {Api.Row[]} champions */
function crown(champions) {
  const names = champions.flatMap(({ name }, index) => [index > 0 && ', ', h('bdi', {}, name)]);
  const { champion, youWon } = messages.week;
  return h(
    'p',
    { class: 'champion' },
    decorative('👑'),
    h(
      'span',
      { class: 'grow' },
      h('small', {}, champions.some(({ isMe }) => isMe) ? youWon : champion),
      ' ',
      h('b', {}, names),
      ` · ${messages.snake.points(champions[0].score)}`,
    ),
  );
}
