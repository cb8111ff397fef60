// Figures to show to a publisher, as charts and as CSV. None holds a player's identity.

import { withQuery } from '../../core/api.js';
import { addDays } from '../../core/dates.js';
import { h } from '../../core/dom.js';
import { choice, dropdown } from '../../ui/widgets.js';
import { loadContests, request, sitePath } from '../requests.js';
import { info } from '../session.js';
import { setParams } from '../shell/router.js';
import { SPANS } from '../statistics/statistics.js';
import { actions, page } from '../ui/layout.js';
import { gameCards } from './games.js';
import { ACTIVITY_DAYS, playerCards } from './players.js';

/** @param {URLSearchParams} params */
export async function render(params) {
  const [span] = SPANS.find(([days]) => days === params.get('days')) ?? SPANS[0];
  const dates = Array.from({ length: Number(span) }, (_, index) =>
    addDays(info.today, index + 1 - Number(span)),
  );
  const gamesPath = withQuery('/stats/games', { from: dates[0], to: info.today });
  const activityPath = withQuery('/stats/activity', { days: ACTIVITY_DAYS });
  /** @type {[Api.Schemas['daily.ListGameDaysResponse'], import('../types.js').Activity, Api.Contest[]]} */
  const [{ days }, activity, contests] = await Promise.all([
    request('GET', gamesPath),
    request('GET', activityPath),
    loadContests(),
  ]);

  /** @param {string} game */
  const titleOf = (game) =>
    contests.find(({ id }) => id === game || id === `${game}-daily`)?.title ?? game;
  const games = [...new Set(days.map(({ game }) => game))].sort();
  const chosen = games.find((game) => game === params.get('game')) ?? '';
  /** @type {[string, string][]} */
  const options = games.map((game) => [game, titleOf(game)]);
  return page(
    {
      title: 'Reports',
      intro: 'A game counts if it was played before its day closed.',
      tools: [
        dropdown('Game', [['', 'Every game'], ...options], chosen, (game) => setParams({ game })),
        choice('Period', SPANS, span, (each) => setParams({ days: each })),
      ],
    },
    actions(csvLink('Games as CSV', gamesPath), csvLink('Players as CSV', activityPath)),
    gameCards(
      days.filter(({ game }) => !chosen || game === chosen),
      dates,
      titleOf,
    ),
    playerCards(activity.days, dates),
  );
}

/**
 * @param {string} label
 * @param {string} path
 */
const csvLink = (label, path) =>
  h(
    'a',
    { class: 'button', href: sitePath(`/api/admin${path}&format=csv`), download: true },
    label,
  );
