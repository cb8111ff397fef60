import { h } from '../core/dom.js';
import { callAsPlayer, info, publicLink } from '../core/session.js';
import { initData } from '../core/telegram.js';
import { roundFigures } from '../doantu/stats.js';
import { shareButton } from '../ui/share.js';
import { text as common } from '../ui/text.js';
import { card } from '../ui/widgets.js';
import { dataCard, nameCard, recoveryCard, telegramCard } from './account.js';
import { archiveCard, loadDays } from './archive.js';
import { badgesCard, challengeCard, defineCard, statsToShare } from './stats.js';
import { text } from './text.js';

/** @param {PageContext} visit */
export async function render(visit) {
  /** @type {[Api.Profile, Api.Stats, Api.Day[]]} */
  const [profile, stats, days] = await Promise.all([
    callAsPlayer('GET', '/api/players/me'),
    callAsPlayer('GET', '/api/players/me/stats'),
    loadDays(),
  ]);
  const archive = archiveCard(days);
  if (visit.params.get('show') === 'archive') visit.shown.then(() => archive.scrollIntoView());
  const hasPlayed =
    stats.define.played + stats.record.challengesPlayed + stats.doantu.played + stats.semantle.played > 0;
  const sharing = h(
    'div',
    { class: 'actions start' },
    shareButton(`${statsToShare(stats)}\n${publicLink('/')}`, text.shareStats, 'small'),
    shareButton(publicLink('/'), text.shareSite, 'small'),
  );
  const records = [
    nameCard(profile, sharing),
    defineCard(stats),
    challengeCard(stats),
    card(common.games.doantu, roundFigures(stats.doantu)),
    card(common.games.semantle, roundFigures(stats.semantle)),
  ];
  const rest = [
    badgesCard(stats),
    archive,
    recoveryCard(profile, hasPlayed),
    info.telegramBot && !initData && telegramCard(profile, info.telegramBot),
    dataCard(),
  ];
  const columns = [records, rest].map((cards) => h('div', { class: 'stack' }, cards));
  return h('div', { class: 'page' }, h('h1', {}, common.profile), h('div', { class: 'pair' }, columns));
}
