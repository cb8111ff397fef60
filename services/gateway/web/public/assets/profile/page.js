import { h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { refreshWhenChanged } from '../core/router.js';
import { callAsPlayer, info, publicLink } from '../core/session.js';
import { offers } from '../core/site.js';
import { initData } from '../core/telegram.js';
import { gamesWithProgress } from '../routine/games.js';
import { shareButton } from '../ui/share.js';
import { card } from '../ui/widgets.js';
import { archiveCard, loadDays } from './archive.js';
import { discordCard, telegramCard } from './chat-links.js';
import { dataCard } from './data.js';
import { nameForm } from './name.js';
import { recoveryCard } from './recovery.js';
import { badgesCard, statsToShare, unplayedCard } from './stats.js';

/** @returns {Promise<[Api.Stats, Api.Day[]]>} */
const loadRecord = () =>
  Promise.all([callAsPlayer('GET', '/api/players/me/stats'), offers('define') ? loadDays() : []]);

/** @param {PageContext} context */
export async function render(context) {
  const games = gamesWithProgress();
  /** @type {[Api.Profile, [Api.Stats, Api.Day[]]]} */
  const [profile, record] = await Promise.all([
    callAsPlayer('GET', '/api/players/me'),
    loadRecord(),
  ]);
  const [stats, days] = record;
  // Define keeps the list of past days.
  const archive = offers('define') ? archiveCard(days) : undefined;
  const recovery = recoveryCard(profile, context.signal);
  const telegram =
    info.telegramBot && !initData ? telegramCard(profile, info.telegramBot) : undefined;
  const wanted = { archive, recovery, telegram }[context.params.get('show') ?? ''];
  context.shown.then(() => wanted?.scrollIntoView());
  // Drawing the page again would take away a code, which is shown only once.
  const showsCode = () => document.querySelector('.issued code') !== null;
  const loadUnlessBusy = async () => (showsCode() ? record : loadRecord());
  refreshWhenChanged(context.signal, record, loadUnlessBusy, [info.nextAt]);
  const played = games.filter((game) => game.hasResults?.(stats));
  const unplayed = games.filter((game) => game.hasResults && !played.includes(game));
  const sharing = h(
    'div',
    { class: 'actions start' },
    shareButton(
      `${statsToShare(played, stats)}\n${publicLink('/')}`,
      messages.profile.shareStats,
      'small',
    ),
    shareButton(publicLink('/'), messages.profile.shareSite, 'small'),
  );
  const nameCard = card(
    messages.profile.name,
    h(
      'p',
      { class: 'muted' },
      profile.nameIsLocked ? messages.failures.name_locked : messages.profile.nameIntro,
    ),
    profile.nameIsLocked
      ? h('b', {}, h('bdi', {}, profile.name))
      : nameForm(profile.name, (name) => (profile.name = name)),
    sharing,
  );
  const records = [
    nameCard,
    ...played.map((game) => game.profileCard?.(stats)),
    unplayedCard(unplayed),
  ];
  const rest = [
    offers('define') && badgesCard(stats),
    archive,
    recovery,
    telegram,
    info.discordBot ? discordCard(profile, info.discordBot) : undefined,
    dataCard(profile),
  ];
  const columns = [records, rest].map((cards) => h('div', { class: 'stack' }, cards));
  return h(
    'div',
    { class: 'page' },
    h('h1', {}, messages.common.profile),
    h('div', { class: 'pair' }, columns),
  );
}
