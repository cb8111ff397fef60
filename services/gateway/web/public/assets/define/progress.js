import { call } from '../core/api.js';
import { decorative, h, screenReaderOnly } from '../core/dom.js';
import { messages } from '../core/language.js';
import { info } from '../core/session.js';
import { loadReminders } from '../daily/reminders.js';
import { bar, card, figures, streakChip } from '../ui/widgets.js';
import { DEFINE } from './game.js';

/** @import { Progress, Status } from '../games.js' */

/** @type {Progress} */
export const progress = {
  emoji: '📖',
  loadStatus,
  loadReminders: () => loadReminders(DEFINE),
  hasResults: ({ define }) => define.played > 0,
  profileCard,
  homeChip: ({ record }) => streakChip(record.defineStreak.current),
  shareLine: ({ define: { won, played }, record }) => ({
    emoji: '📖',
    text: `${messages.define.name} ${won}/${played} · 🔥 ${record.defineStreak.current}`,
  }),
};

/** @returns {Promise<Status>} */
async function loadStatus() {
  /** @type {Api.DefineGame | null | undefined} */
  const game = info.player && (await call('GET', '/api/define/today'));
  if (!game?.guesses.length) return { label: messages.home.notStarted, action: messages.home.play };
  if (game.status === 'playing') {
    return { label: messages.home.atClue(game.clues.length), action: messages.home.resume };
  }
  const label =
    game.status === 'won'
      ? `✓ ${messages.home.solvedIn(game.guesses.length)}`
      : messages.home.notSolved;
  return game.bonusRound?.over === false
    ? { label, action: messages.home.playBonus }
    : { label, action: messages.home.results, isDone: true };
}

/** @param {Api.Stats} stats */
function profileCard({ define: { played, won, distribution }, record: { defineStreak } }) {
  const most = Math.max(...distribution, 1);
  const rows = distribution.map((wins, index) =>
    h(
      'li',
      {},
      decorative(String(index + 1)),
      screenReaderOnly(messages.profile.winsIn(index + 1)),
      h('span', { class: 'track' }, bar(wins / most)),
      h('b', {}, wins),
    ),
  );
  const winRate = `${Math.round((100 * won) / played)}%`;
  return card(
    messages.define.name,
    figures(
      [messages.profile.played, played],
      [messages.profile.winRate, winRate],
      [messages.profile.streak, defineStreak.current],
      [messages.profile.longest, defineStreak.longest],
    ),
    h('h3', { class: 'eyebrow' }, messages.profile.distribution),
    h('ol', { class: 'distribution' }, rows),
  );
}
