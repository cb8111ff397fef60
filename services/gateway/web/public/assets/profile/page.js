import { h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { callAsPlayer, info, publicLink } from '../core/session.js';
import { initData } from '../core/telegram.js';
import { importProgress } from '../games.js';
import { shareButton } from '../ui/share.js';
import { dataCard, nameCard, recoveryCard, telegramCard } from './account.js';
import { archiveCard, loadDays } from './archive.js';
import { badgesCard, statsToShare } from './stats.js';

export const preload = importProgress;

/** @param {PageContext} context */
export async function render(context) {
  const games = await importProgress();
  /** @type {[Api.Profile, Api.Stats, Api.Day[]]} */
  const [profile, stats, days] = await Promise.all([
    callAsPlayer('GET', '/api/players/me'),
    callAsPlayer('GET', '/api/players/me/stats'),
    loadDays(),
  ]);
  const archive = archiveCard(days);
  if (context.params.get('show') === 'archive') context.shown.then(() => archive.scrollIntoView());
  const hasPlayed = games.some((game) => game.timesPlayed?.(stats));
  const sharing = h(
    'div',
    { class: 'actions start' },
    shareButton(
      `${statsToShare(games, stats)}\n${publicLink('/')}`,
      messages.profile.shareStats,
      'small',
    ),
    shareButton(publicLink('/'), messages.profile.shareSite, 'small'),
  );
  const records = [nameCard(profile, sharing), ...games.map((game) => game.profileCard?.(stats))];
  const rest = [
    badgesCard(stats),
    archive,
    recoveryCard(profile, hasPlayed),
    info.telegramBot && !initData && telegramCard(profile, info.telegramBot),
    dataCard(),
  ];
  const columns = [records, rest].map((cards) => h('div', { class: 'stack' }, cards));
  return h(
    'div',
    { class: 'page' },
    h('h1', {}, messages.common.profile),
    h('div', { class: 'pair' }, columns),
  );
}
