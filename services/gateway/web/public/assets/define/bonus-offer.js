// The offer of a bonus round, after an early win.

import { h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { callAsPlayer, now } from '../core/session.js';
import { confirmed } from '../ui/dialog.js';
import { Notice } from '../ui/notice.js';
import { button } from '../ui/widgets.js';
import { bonusRound } from './bonus.js';
import { tierBadge } from './bonus-results.js';

/** @import { Shell, Stage } from './page.js' */

/**
 * @type {[Api.Tier, number, number][]} Distance and points, only to explain them: the server scores.
 */
const TIERS = [
  ['perfect', 10, 100],
  ['good', 20, 50],
  ['average', 30, 25],
];

/**
 * @param {Api.DefineGame} game One that has a bonus round.
 * @param {Shell} shell
 * @returns {Stage}
 */
export function bonusOffer(game, { show, enter }) {
  const { attempts, target } = /** @type {Api.BonusRound} */ (game.bonusRound);
  const notice = new Notice();
  const unranked = h('p', { class: 'unranked' }, messages.define.bonusUnranked);
  const draw = () => (unranked.hidden = game.ranked && now() < game.closesAt);

  async function skip() {
    if (!(await confirmed(messages.define.skipQuestion(attempts)))) return;
    const body = { wordId: game.wordId };
    await notice.attempt(async () => show(await callAsPlayer('POST', '/api/bonus/skip', body)));
  }

  const tiers = TIERS.map(([tier, distance, points]) =>
    h(
      'li',
      {},
      tierBadge(tier),
      h('b', {}, `+${points}`),
      h('span', { class: 'muted' }, messages.define.within(distance)),
    ),
  );
  const element = h(
    'section',
    { class: 'card centred arriving' },
    h(
      'div',
      {},
      h('p', { class: 'eyebrow' }, messages.define.won(game.guesses.length)),
      h('p', { class: 'headword', lang: 'en' }, game.answer),
    ),
    h('h2', {}, messages.define.unlocked),
    h('p', {}, messages.define.bonusIntro(attempts, target)),
    h('ul', { class: 'tiers' }, tiers),
    unranked,
    h(
      'div',
      { class: 'actions' },
      button(messages.define.start, () => enter(bonusRound), 'primary'),
      button(messages.define.skipToResults, skip),
    ),
    notice.element,
  );
  draw();
  return {
    element,
    fits: ({ bonusRound: round }) => round?.completed === 0 && !round.hint && !round.over,
    draw,
  };
}
