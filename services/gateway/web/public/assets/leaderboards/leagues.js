// Private leagues: start, join, invite and leave.

import { fill, h } from '../core/dom.js';
import { callAsPlayer, info, publicLink } from '../core/session.js';
import { confirmed } from '../ui/dialog.js';
import { shareButton } from '../ui/share.js';
import { TextForm } from '../ui/text-form.js';
import { button, card } from '../ui/widgets.js';
import { text } from './text.js';

export async function loadLeagues() {
  /** @type {Api.LeagueList} */
  const reply = info.player ? await callAsPlayer('GET', '/api/leagues') : { leagues: [] };
  return reply.leagues;
}

/**
 * @param {PageContext} visit
 * @param {Api.League[]} leagues
 * @param {(leagues: Api.League[], shownId: string) => void} onChange
 */
export function leaguesCard(visit, leagues, onChange) {
  const list = h('ul', { class: 'rows leagues' });
  const creator = new TextForm({
    label: text.leagueName,
    action: text.create,
    onSubmit: create,
    attributes: { autocapitalize: 'words' },
  });
  const joiner = new TextForm({ label: text.leagueCode, action: text.join, onSubmit: join });

  /** @param {string} name */
  async function create(name) {
    add(await callAsPlayer('POST', '/api/leagues', { name }));
    creator.element.reset();
  }

  /** @param {string} code */
  async function join(code) {
    add(await callAsPlayer('POST', '/api/leagues/join', { code }));
    joiner.element.reset();
  }

  /** @param {Api.League} league */
  async function leave({ leagueId, name }) {
    if (!(await confirmed({ title: name, warning: text.leaveWarning, action: text.leave }))) return;
    await joiner.notice.attempt(async () => {
      await callAsPlayer('DELETE', `/api/leagues/${leagueId}/membership`);
      update(without(leagueId), '');
    });
  }

  const without = (/** @type {string} */ id) => leagues.filter(({ leagueId }) => leagueId !== id);
  const add = (/** @type {Api.League} */ league) => update([...without(league.leagueId), league], league.leagueId);

  /** @param {Api.League[]} all @param {string} shownId */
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
          h('small', { class: 'muted' }, text.members(league.members)),
        ),
        h('code', {}, league.code),
        h(
          'div',
          { class: 'spread' },
          shareButton(publicLink(`/leaderboards?join=${league.code}`), text.invite, 'small'),
          button(text.leave, () => leave(league), 'small quiet'),
        ),
      );
    fill(list, leagues.map(row)).hidden = leagues.length === 0;
  }

  const invitation = visit.params.get('join');
  visit.shown.then(async () => {
    if (invitation && (await confirmed(text.joinQuestion))) await joiner.notice.attempt(() => join(invitation));
  });
  draw();
  return card(text.leagues, h('p', { class: 'muted' }, text.leaguesIntro), list, creator.element, joiner.element);
}
