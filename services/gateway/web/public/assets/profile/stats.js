// A player's record.

import { decorative, h, screenReaderOnly } from '../core/dom.js';
import { messages } from '../core/language.js';
import { site } from '../core/site.js';
import { pathsOf } from '../games.js';
import { card } from '../ui/widgets.js';

/** @type {[number, string][]} */
const BADGES = [
  [3, '⭐'],
  [5, '🏅'],
  [10, '🏆'],
  [25, '👑'],
];

/** @param {Api.Stats} stats */
export function badgesCard({ define: { badges, perfectRun, bonusPoints } }) {
  const items = BADGES.map(([run, sign]) => {
    const isEarned = badges.includes(run);
    return h(
      'li',
      { class: isEarned && 'earned' },
      decorative(isEarned ? sign : '🔒'),
      messages.profile.inARow(run),
      screenReaderOnly(`, ${isEarned ? messages.profile.earned : messages.profile.locked}`),
    );
  });
  return card(
    messages.profile.badges,
    h('p', { class: 'muted' }, messages.profile.badgesIntro(perfectRun, bonusPoints)),
    h('ul', { class: 'badges' }, items),
  );
}

/** @param {import('../games.js').Game[]} games */
export function unplayedCard(games) {
  if (games.length === 0) return undefined;
  const links = games.map((game) =>
    h('a', { class: 'button small', href: pathsOf(game)[0] }, messages[game.id].name),
  );
  return card(messages.profile.noResults, h('div', { class: 'actions start' }, links));
}

/**
 * @param {import('../games.js').Progress[]} games
 * @param {Api.Stats} stats
 */
export function statsToShare(games, stats) {
  /** @type {Map<string, string[]>} */
  const textsByEmoji = new Map();
  for (const { emoji, text } of games.flatMap((game) => game.shareLine?.(stats) ?? [])) {
    textsByEmoji.set(emoji, [...(textsByEmoji.get(emoji) ?? []), text]);
  }
  const lines = [...textsByEmoji].map(([emoji, texts]) => `${emoji} ${texts.join(' · ')}`);
  return [site.name, ...lines].join('\n');
}
