import { failedWith } from '../core/api.js';
import { announce, fill, h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { refreshWhenChanged, rewriteAddress } from '../core/router.js';
import { info, now } from '../core/session.js';
import { childController } from '../core/signals.js';
import { offers } from '../core/site.js';
import { wordLanguage } from '../core/word-language.js';
import { challengeIdOf, loadChallenge, loadRecap } from '../challenge/requests.js';
import { openInvitation } from '../ui/invitation.js';
import { showToast } from '../ui/toast.js';
import { POINTS, describeRanking, describeWinPoints, loadContests } from './contests.js';
import { centreChosenGame, filters, rowsChoice } from './filters.js';
import { LEAGUE_INVITATIONS } from './league-invitation.js';
import { leaguesCard } from './leagues.js';
import { liveBoard } from './live.js';
import { namePrompt } from './name-prompt.js';
import { addDays } from '../core/dates.js';
import { DATED_PERIODS } from './periods.js';
import { loadLeagues } from './requests.js';
import { addressOf, leaderboardId, select } from './selection.js';
import { weekCard } from './week.js';

/** @import { Selection } from './selection.js' */

const ROWS_A_PAGE = 20;
const ROWS_AROUND_ME = 11;

/** @param {PageContext} context */
export async function render(context) {
  const { params, signal } = context;
  const code = params.get('join');
  const content = code
    ? await openInvitation(LEAGUE_INVITATIONS, code, signal)
    : await boards(context);
  return h('div', { class: 'page' }, h('h1', {}, messages.common.leaderboards), content);
}

/** @param {PageContext} context */
async function boards({ params, signal, shown }) {
  const [contests, initialLeagues, yesterdayClosesAt] = await Promise.all([
    loadContests(),
    loadLeagues(),
    loadYesterdaysClosing(),
  ]);
  if (contests.length === 0) return h('p', { class: 'card empty' }, messages.leaderboards.none);
  let leagues = initialLeagues;
  let selection = select(Object.fromEntries(params), contests, leagues);
  let boardController = childController(signal);
  const controls = h('div', { class: 'filters' });
  const board = h('div', { class: 'stack' });
  const prompt = h('div', { class: 'stack', hidden: true });
  const boardPanel = h('section', { class: 'card' }, controls, board, prompt);
  const week = h('div', { hidden: !contests.some(({ id }) => id === POINTS) });
  let weekController = childController(signal);
  const leaguePanel = leaguesCard(leagues, changeLeagues, signal);

  /**
   * @param {Api.League[]} all
   * @param {string} league
   */
  function changeLeagues(all, league) {
    leagues = all;
    change({ league });
  }

  /** @param {Partial<Selection>} changes */
  function change(changes) {
    // A league's reply may come after the player has left, when the address is another page's.
    if (signal.aborted) return;
    const { league } = selection;
    selection = select({ ...selection, ...changes }, contests, leagues);
    rewriteAddress(addressOf(selection));
    preserveFocus(boardPanel, draw);
    if (selection.league !== league) drawWeek();
    announce(controls.querySelector('.stepper')?.textContent ?? '');
  }

  function draw() {
    const { contest, game, period, league, rows } = selection;
    const hasHistories = game === 'challenge' && period === 'day';
    const closesAt = closingOf(selection, yesterdayClosesAt);
    const isClosed = closesAt <= now();
    const winPoints = period !== 'day' && describeWinPoints(game);
    const aroundMe = rows === 'me';
    /** @type {number | undefined} */
    let knownTotal;
    /** @type {import('./live.js').View} */
    const view = {
      id: leaderboardId(selection),
      limit: aroundMe ? ROWS_AROUND_ME : ROWS_A_PAGE,
      closesAt,
      league,
      aroundMe,
      isPaged: true,
      onReplay: hasHistories && isClosed ? replay : undefined,
      onRows(shownRows, total) {
        // A day's Challenge board shows initials, and every other board names.
        if (!hasHistories && shownRows.some((row) => row.isMe)) askForName();
        if (league && knownTotal !== undefined && total !== knownTotal) leaguePanel.reload();
        knownTotal = total;
      },
    };
    boardController.abort();
    boardController = childController(signal);
    leaguePanel.select(league);
    fill(controls, filters(selection, contests, leagues, change));
    centreChosenGame(controls);
    fill(
      board,
      liveBoard(view, boardController.signal),
      winPoints && h('p', { class: 'muted footnote' }, winPoints),
      game === POINTS &&
        !isClosed &&
        h('p', { class: 'muted footnote' }, messages.leaderboards.pointsLater),
      rowsChoice(selection, change),
      !contest.isBuiltIn && h('p', { class: 'muted footnote' }, describeRanking(contest)),
      hasHistories &&
        !isClosed &&
        h('p', { class: 'muted footnote' }, messages.leaderboards.replaysLater),
    );
  }

  function drawWeek() {
    if (week.hidden) return;
    weekController.abort();
    weekController = childController(signal);
    const league = leagues.find(({ leagueId }) => leagueId === selection.league);
    fill(week, weekCard(league, weekController.signal));
  }

  function askForName() {
    if (prompt.hidden) fill(prompt, namePrompt());
    prompt.hidden = false;
  }

  /** @param {Api.Row} row */
  async function replay({ entryId, name }) {
    const { date, language } = selection;
    const load = () => loadRecap(challengeIdOf(date, language), entryId);
    // The snake's board is a tenth of this page's code, and few visits need it.
    const viewer = await import('./replay.js').catch(() => undefined);
    if (signal.aborted) return;
    if (viewer) viewer.openReplay(load, language, name);
    else showToast(messages.failures.not_loaded);
  }

  draw();
  drawWeek();
  shown.then(() => centreChosenGame(controls));
  const dayState = async () => [info.today, yesterdayClosesAt <= now()];
  refreshWhenChanged(signal, await dayState(), dayState, [info.nextAt, yesterdayClosesAt]);
  const sidebar = h('div', { class: 'stack' }, week, leaguePanel.element);
  return h('div', { class: 'with-sidebar' }, boardPanel, sidebar);
}

/** A day stays open for a while after the next one starts. */
async function loadYesterdaysClosing() {
  if (!offers('challenge')) return 0;
  try {
    return (await loadChallenge(challengeIdOf(addDays(info.today, -1), wordLanguage()))).closesAt;
  } catch (error) {
    if (failedWith(error, 'unknown_day', 'unknown_challenge')) return 0;
    throw error;
  }
}

/**
 * When a board takes its last entry. Only whether that is before or after now is exact.
 * @param {Selection} selection
 * @param {number} yesterdayClosesAt
 */
function closingOf({ period, date }, yesterdayClosesAt) {
  if (period === 'all') return Infinity;
  const { key } = DATED_PERIODS[period];
  if (key(date) === key(info.today)) return Infinity;
  return key(date) === key(addDays(info.today, -1)) ? yesterdayClosesAt : 0;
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
