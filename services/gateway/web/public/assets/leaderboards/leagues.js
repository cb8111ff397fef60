// Private leagues: start, join, invite and leave.

import { fill, h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { callAsPlayer, info, publicLink } from '../core/session.js';
import { confirmed } from '../ui/dialog.js';
import { shareButton } from '../ui/share.js';
import { TextForm } from '../ui/text-form.js';
import { button, card } from '../ui/widgets.js';

export async function loadLeagues() {
  /** @type {Api.LeagueList} */
  const reply = info.player ? await callAsPlayer('GET', '/api/leagues') : { leagues: [] };
  return reply.leagues;
}

/**
 * @param {PageContext} context
 * @param {Api.League[]} leagues
 * @param {(leagues: Api.League[], shownId: string) => void} onChange
 */
export function leaguesCard(context, leagues, onChange) {
  const list = h('ul', { class: 'rows leagues' });
  const createForm = new TextForm({
    label: messages.leaderboards.leagueName,
    action: messages.leaderboards.create,
    onSubmit: create,
    attributes: { autocapitalize: 'words' },
  });
  const joinForm = new TextForm({
    label: messages.leaderboards.leagueCode,
    action: messages.leaderboards.join,
    onSubmit: join,
  });

  /** @param {string} name */
  async function create(name) {
    add(await callAsPlayer('POST', '/api/leagues', { name }));
    createForm.element.reset();
  }

  /** @param {string} code */
  async function join(code) {
    add(await callAsPlayer('POST', '/api/leagues/join', { code }));
    joinForm.element.reset();
  }

  /** @param {Api.League} league */
  async function leave({ leagueId, name }) {
    if (
      !(await confirmed({
        title: name,
        warning: messages.leaderboards.leaveWarning,
        action: messages.leaderboards.leave,
      }))
    ) {
      return;
    }
    await joinForm.notice.attempt(async () => {
      await callAsPlayer('DELETE', `/api/leagues/${leagueId}/membership`);
      update(without(leagueId), '');
    });
  }

  const without = (/** @type {string} */ id) => leagues.filter(({ leagueId }) => leagueId !== id);
  const add = (/** @type {Api.League} */ league) =>
    update([...without(league.leagueId), league], league.leagueId);

  /**
   * @param {Api.League[]} all
   * @param {string} shownId
   */
  function update(all, shownId) {
    leagues = all;
    draw();
    onChange(leagues, shownId);
  }

  function draw() {
    const row = (/** @type {Api.League} */ league) =>
      h(
        'li',
        {},
        h(
          'div',
          { class: 'spread' },
          h('b', {}, h('bdi', {}, league.name)),
          h('small', { class: 'muted' }, messages.leaderboards.members(league.members)),
        ),
        h('code', {}, league.code),
        h(
          'div',
          { class: 'spread' },
          shareButton(
            publicLink(`/leaderboards?join=${league.code}`),
            messages.leaderboards.invite,
            'small',
          ),
          button(messages.leaderboards.leave, () => leave(league), 'small quiet'),
        ),
      );
    fill(list, leagues.map(row));
    list.hidden = leagues.length === 0;
  }

  const invitation = context.params.get('join');
  context.shown.then(async () => {
    if (invitation && (await confirmed(messages.leaderboards.joinQuestion))) {
      await joinForm.notice.attempt(() => join(invitation));
    }
  });
  draw();
  return card(
    messages.leaderboards.leagues,
    h('p', { class: 'muted' }, messages.leaderboards.leaguesIntro),
    list,
    createForm.element,
    joinForm.element,
  );
}
