import { failedWith } from '../core/api.js';
import { announce, fill, h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { rewriteAddress } from '../core/router.js';
import { info, now } from '../core/session.js';
import { childController } from '../core/signals.js';
import { challengeIdOf, loadChallenge, loadRecap } from '../challenge/requests.js';
import { Notice } from '../ui/failure.js';
import { loadContests } from './contests.js';
import { filters } from './filters.js';
import { leaguesCard, loadLeagues } from './leagues.js';
import { liveBoard } from './live.js';
import { addDays } from './periods.js';
import { openReplay } from './replay.js';
import { addressOf, leaderboardId, select } from './selection.js';

/** @import { Selection } from './selection.js' */

const ROWS_A_PAGE = 20;
const ROWS_AROUND_ME = 11;

/** @param {PageContext} context */
export async function render(context) {
  const [contests, initialLeagues] = await Promise.all([loadContests(), loadLeagues()]);
  let leagues = initialLeagues;
  let selection = select(Object.fromEntries(context.params), contests, leagues);
  let streamController = new AbortController();
  const controls = h('div', { class: 'filters' });
  const board = h('div');
  const notice = new Notice();
  const isYesterdayOpen = await isYesterdayStillOpen(selection.language);

  /** @param {Partial<Selection>} changes */
  function change(changes) {
    // A league's reply may come after the player has left, when the address is another page's.
    if (context.signal.aborted) return;
    selection = select({ ...selection, ...changes }, contests, leagues);
    rewriteAddress(addressOf(selection));
    preserveFocus(controls, draw);
    announce(controls.querySelector('.stepper')?.textContent ?? '');
  }

  function draw() {
    const { game, period, date, league, rows } = selection;
    const hasHistories = game === 'challenge' && period === 'day';
    const isClosed = date < addDays(info.today, isYesterdayOpen ? -1 : 0);
    const aroundMe = rows === 'me';
    const view = {
      id: leaderboardId(selection),
      limit: aroundMe ? ROWS_AROUND_ME : ROWS_A_PAGE,
      league,
      aroundMe,
      isPaged: true,
      onReplay: hasHistories && isClosed ? replay : undefined,
    };
    streamController.abort();
    streamController = childController(context.signal);
    fill(controls, filters(selection, contests, leagues, change));
    fill(
      board,
      liveBoard(view, streamController.signal),
      hasHistories &&
        !isClosed &&
        h('p', { class: 'muted footnote' }, messages.leaderboards.replaysLater),
    );
  }

  /** @param {Api.Row} row */
  function replay({ entryId, name }) {
    const { date, language } = selection;
    notice.attempt(async () => {
      const recap = await loadRecap(challengeIdOf(date, language), entryId);
      if (!context.signal.aborted) openReplay({ ...recap, language, name });
    });
  }

  draw();
  const leaguePanel = leaguesCard(context, leagues, (all, league) => {
    leagues = all;
    change({ league });
  });
  const boardPanel = h('section', { class: 'card' }, controls, notice.element, board);
  return h(
    'div',
    { class: 'page' },
    h('h1', {}, messages.common.leaderboards),
    h('div', { class: 'with-sidebar' }, boardPanel, leaguePanel),
  );
}

/**
 * A day stays open for a while after the next one starts.
 * @param {string} language
 */
async function isYesterdayStillOpen(language) {
  try {
    return (await loadChallenge(challengeIdOf(addDays(info.today, -1), language))).closesAt > now();
  } catch (error) {
    if (failedWith(error, 'unknown_day', 'unknown_challenge')) return false;
    throw error;
  }
}

/**
 * Draws controls again, and gives the focus back to the one that stands for the same thing.
 * @param {HTMLElement} area
 * @param {() => void} draw
 */
function preserveFocus(area, draw) {
  const label =
    area.contains(document.activeElement) &&
    document.activeElement?.closest('[aria-label]')?.getAttribute('aria-label');
  draw();
  const control = [...area.querySelectorAll('[aria-label]')].find(
    (element) => element.getAttribute('aria-label') === label,
  );
  const target = control?.querySelector('input:checked') ?? control;
  if (target instanceof HTMLElement) target.focus();
}
