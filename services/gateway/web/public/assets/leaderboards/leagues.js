// Private leagues: start one, see its members, invite and leave.

import { failedWith } from '../core/api.js';
import { fill, h, reveal } from '../core/dom.js';
import { keepFresh } from '../core/freshness.js';
import { messages } from '../core/language.js';
import { callAsPlayer, create, publicLink } from '../core/session.js';
import { repeat } from '../core/signals.js';
import { confirmed } from '../ui/dialog.js';
import { invitationForm } from '../ui/invitation.js';
import { Notice } from '../ui/notice.js';
import { shareButton } from '../ui/share.js';
import { TextForm } from '../ui/text-form.js';
import { button, card } from '../ui/widgets.js';
import { LEAGUE_INVITATIONS } from './league-invitation.js';
import { loadLeagues } from './requests.js';

/** No stream tells of a member who has joined and not yet played. */
const RELOAD_EVERY_MS = 20_000;

/**
 * @param {Api.League[]} leagues
 * @param {(leagues: Api.League[], shownId: string) => void} onChange When one is joined or left.
 * @param {AbortSignal} signal
 */
export function leaguesCard(leagues, onChange, signal) {
  const list = h('ul', { class: 'rows leagues' });
  const createForm = new TextForm({
    name: 'league',
    label: messages.leaderboards.leagueName,
    action: messages.leaderboards.create,
    onSubmit: found,
    attributes: { autocapitalize: 'words' },
  });
  /** The league whose board is shown, and so whose members are listed. */
  let shownId = '';
  /** @type {Api.Member[] | undefined} */
  let members;
  let newestLoad = 0;
  let drawn = '';

  /** @param {string} name */
  async function found(name) {
    /** @type {Api.League} */
    const league = await create('/api/leagues', { name });
    if (createForm.typed === name) createForm.element.reset();
    replace([...without(league.leagueId), league], league.leagueId);
    reveal(createForm.element);
  }

  /**
   * @param {Api.League} league
   * @param {Notice} notice
   */
  async function leave({ leagueId, name }, notice) {
    const { leaveWarning: warning, leave: action } = messages.leaderboards;
    if (!(await confirmed({ title: name, warning, action }))) return;
    await notice.attempt(async () => {
      await callAsPlayer('DELETE', `/api/leagues/${leagueId}/membership`);
      replace(without(leagueId), shownId === leagueId ? '' : shownId);
    });
  }

  const without = (/** @type {string} */ id) => leagues.filter(({ leagueId }) => leagueId !== id);

  /**
   * @param {Api.League[]} all
   * @param {string} chosenId
   */
  function replace(all, chosenId) {
    const idsOf = (/** @type {Api.League[]} */ some) =>
      String(some.map(({ leagueId }) => leagueId));
    const hasChanged = idsOf(all) !== idsOf(leagues);
    newestLoad++;
    leagues = all;
    draw();
    if (hasChanged) onChange(leagues, chosenId);
  }

  async function reload() {
    const thisLoad = ++newestLoad;
    const [all, shownMembers] = await Promise.all([loadLeagues(), loadMembers(shownId)]);
    if (thisLoad !== newestLoad) return;
    members = shownMembers;
    replace(all, shownId);
  }

  /** The board above reports a lost connection. */
  const reloadQuietly = () => reload().catch(() => {});

  /** @param {string} leagueId */
  function select(leagueId) {
    if (leagueId === shownId) return;
    shownId = leagueId;
    members = undefined;
    draw();
    reloadQuietly();
  }

  function draw() {
    const content = JSON.stringify([leagues, members]);
    if (drawn === content) return;
    drawn = content;
    const row = (/** @type {Api.League} */ league) =>
      leagueRow(league, league.leagueId === shownId ? members : undefined, leave);
    fill(list, leagues.map(row));
    list.hidden = leagues.length === 0;
  }

  draw();
  keepFresh(signal, reload);
  repeat(RELOAD_EVERY_MS, signal, () => leagues.length > 0 && !document.hidden && reloadQuietly());
  const element = card(
    messages.leaderboards.leagues,
    h('p', { class: 'muted' }, messages.leaderboards.leaguesIntro),
    list,
    createForm.element,
    invitationForm(LEAGUE_INVITATIONS),
  );
  return { element, select, reload: reloadQuietly };
}

/** @param {string} leagueId */
async function loadMembers(leagueId) {
  if (!leagueId) return undefined;
  try {
    /** @type {Api.MemberList} */
    const reply = await callAsPlayer('GET', `/api/leagues/${leagueId}/members`);
    return reply.members;
  } catch (error) {
    // The player has left it in another tab.
    if (failedWith(error, 'forbidden', 'not_found')) return undefined;
    throw error;
  }
}

/**
 * @param {Api.League} league
 * @param {Api.Member[] | undefined} members
 * @param {(league: Api.League, notice: Notice) => unknown} onLeave
 */
function leagueRow(league, members, onLeave) {
  const notice = new Notice();
  const link = publicLink(`/leaderboards?join=${league.code}`);
  const count = messages.leaderboards.members(members?.length ?? league.members);
  return h(
    'li',
    {},
    h(
      'div',
      { class: 'spread' },
      h('b', {}, h('bdi', {}, league.name)),
      h('small', { class: 'muted' }, count),
    ),
    members && memberList(members),
    h('code', {}, league.code),
    h(
      'div',
      { class: 'spread' },
      shareButton(link, messages.leaderboards.invite, 'small'),
      button(messages.leaderboards.leave, () => onLeave(league, notice), 'small quiet'),
    ),
    notice.element,
  );
}

/** @param {Api.Member[]} members */
function memberList(members) {
  const items = members.map(({ name, isMe }) =>
    h(
      'li',
      { class: 'chip', 'data-state': isMe && 'open' },
      h('bdi', {}, name || messages.leaderboards.unnamedMember),
    ),
  );
  return h('ul', { class: 'members', 'aria-label': messages.leaderboards.memberList }, items);
}
