// A player's record.

import { h, spoken, unspoken } from '../core/dom.js';
import { text as common } from '../ui/text.js';
import { bar, card, figures } from '../ui/widgets.js';
import { text } from './text.js';

/** @type {[number, string][]} */
const BADGES = [
  [3, '⭐'],
  [5, '🏅'],
  [10, '🏆'],
  [25, '👑'],
];

/** @param {Api.Stats} stats */
export function defineCard({ define: { played, won, distribution }, record: { defineStreak } }) {
  const most = Math.max(...distribution, 1);
  const rows = distribution.map((wins, index) =>
    h(
      'li',
      {},
      unspoken(String(index + 1)),
      spoken(text.winsIn(index + 1)),
      h('span', { class: 'track' }, bar(wins / most)),
      h('b', {}, wins),
    ),
  );
  const winRate = played ? `${Math.round((100 * won) / played)}%` : '–';
  return card(
    common.games.define,
    figures(
      [text.played, played],
      [text.winRate, winRate],
      [text.streak, defineStreak.current],
      [text.longest, defineStreak.longest],
    ),
    h('h3', { class: 'eyebrow' }, text.distribution),
    h('ol', { class: 'distribution' }, rows),
  );
}

/** @param {Api.Stats} stats */
export function challengeCard({ record: { challengesPlayed, bestChallengeScore, challengeStreak } }) {
  return card(
    common.games.challenge,
    figures(
      [text.played, challengesPlayed],
      [text.bestScore, challengesPlayed ? bestChallengeScore : '–'],
      [text.streak, challengeStreak.current],
      [text.longest, challengeStreak.longest],
    ),
  );
}

/** @param {Api.Stats} stats */
export function badgesCard({ define: { badges, perfectRun, bonusPoints } }) {
  const items = BADGES.map(([run, sign]) => {
    const isEarned = badges.includes(run);
    return h(
      'li',
      { class: isEarned && 'earned' },
      unspoken(isEarned ? sign : '🔒'),
      text.inARow(run),
      spoken(`, ${isEarned ? text.earned : text.locked}`),
    );
  });
  return card(
    text.badges,
    h('p', { class: 'muted' }, text.badgesIntro(perfectRun, bonusPoints)),
    h('ul', { class: 'badges' }, items),
  );
}

/** @param {Api.Stats} stats */
export function statsToShare({ define, record, doantu, semantle }) {
  const { games } = common;
  return [
    'Wordhall',
    `📖 ${games.define} ${define.won}/${define.played} · 🔥 ${record.defineStreak.current}`,
    `🐍 ${games.challenge} ${record.bestChallengeScore} · 🔥 ${record.challengeStreak.current}`,
    `🎯 ${games.doantu} ${doantu.solved}/${doantu.played} · ${games.semantle} ${semantle.solved}/${semantle.played}`,
  ].join('\n');
}
