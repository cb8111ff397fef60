// The bonus round in play.

import { Failure } from '../core/api.js';
import { announce, fill, h, reveal } from '../core/dom.js';
import { messages } from '../core/language.js';
import { callAsPlayer, info, now } from '../core/session.js';
import { confirmed } from '../ui/dialog.js';
import { MoveForm } from '../ui/move-form.js';
import { button } from '../ui/widgets.js';
import { describeTotal, resultList } from './bonus-results.js';

/** @import { Shell, Stage } from './page.js' */

/**
 * @param {Api.DefineGame} game One that has a bonus round.
 * @param {Shell} shell
 * @returns {Stage}
 */
export function bonusRound(game, { show, reload, enter }) {
  const { wordId, closesAt } = game;
  let round = /** @type {Api.BonusRound} */ (game.bonusRound);
  const title = h('h2', { id: 'bonus-attempt' });
  const total = h('b', { class: 'total' });
  const unranked = h('p', { class: 'unranked' }, messages.define.bonusUnranked);
  const results = h('div');
  const hint = h('p', { class: 'hint', role: 'status' });
  const task = h('span', {}, messages.define.aim);
  const form = new MoveForm({
    label: messages.define.neighbour,
    action: messages.define.guess,
    attributes: { lang: 'en', 'aria-describedby': 'bonus-attempt bonus-aim' },
    moveOf: (guess) => ({
      body: () => ({
        guess,
        wordId,
        playerId: info.player?.id,
        attemptNumber: round.completed + 1,
      }),
      send: sendGuess,
    }),
  });
  const hintButton = button(messages.define.hint, takeHint, 'quiet');
  const skipButton = button(messages.define.skip, skip, 'quiet');
  const controls = h(
    'div',
    {},
    hint,
    form.element,
    h('div', { class: 'spread' }, hintButton, skipButton),
  );

  /** @param {object} body */
  async function sendGuess(body) {
    /** @type {Api.BonusVerdict} */
    const reply = await callAsPlayer('POST', '/api/bonus/check-guess', body);
    if ('error' in reply) throw new Failure(400, reply);
    await reload();
    const result = `${messages.define.tiers[reply.tier]}, ${messages.define.distance(reply)}`;
    announce(`${result}, +${reply.points}. ${describeTotal(round)}`);
  }

  /** @param {'hint' | 'skip'} action */
  function make(action) {
    form.make({
      key: action,
      body: () => ({ wordId }),
      send: async (body) => show(await callAsPlayer('POST', `/api/bonus/${action}`, body)),
    });
  }

  function takeHint() {
    form.input.focus();
    make('hint');
  }

  async function skip() {
    const left = round.attempts - round.completed;
    if (await confirmed(messages.define.skipQuestion(left))) make('skip');
  }

  /** @param {Api.DefineGame} next */
  function draw({ bonusRound: next = round }) {
    const hasLatePoints = (next.rankedPoints ?? next.totalPoints) < next.totalPoints;
    unranked.hidden = game.ranked && now() < closesAt && !hasLatePoints;
    if (JSON.stringify(next) === JSON.stringify(round)) return;
    round = next;
    drawRound();
    reveal(controls);
  }

  function drawRound() {
    const { attempts, completed, over, hint: start, hintAttempt } = round;
    title.textContent = over
      ? messages.define.roundOver
      : messages.define.attempt(completed + 1, attempts);
    total.textContent = describeTotal(round);
    fill(results, resultList(round));
    results.hidden = completed === 0;
    fill(
      hint,
      start && messages.define.hintGiven(start),
      hintAttempt === completed + 1 && ` ${messages.define.halved}`,
    );
    hintButton.disabled = start !== undefined;
    task.hidden = over;
    if (!over) return;
    const finish = button(messages.define.finish, () => enter(), 'primary wide');
    fill(controls, finish);
    finish.focus();
  }

  drawRound();
  draw(game);
  const aim = h(
    'p',
    { id: 'bonus-aim', class: 'aim' },
    task,
    ' ',
    h('span', { class: 'headword', lang: 'en' }, round.target),
  );
  const heading = h('div', { class: 'spread bonus-heading' }, title, total);
  return {
    element: h('section', { class: 'card' }, heading, unranked, aim, results, controls),
    // The last attempt's result stays until Finish, but a round that was skipped has none to show.
    fits: ({ bonusRound: next }) => !next?.over || next.completed === next.attempts,
    draw,
  };
}
