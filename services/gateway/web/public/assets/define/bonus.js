// The bonus round after an early win.

import { Failure } from '../core/api.js';
import { announce, decorative, fill, h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { callAsPlayer, currentPlayer } from '../core/session.js';
import { Notice } from '../ui/failure.js';
import { TextForm } from '../ui/text-form.js';
import { button } from '../ui/widgets.js';
import { MEDALS } from './boxes.js';
import { loadGame, reloadIfStale } from './requests.js';

/**
 * @type {[Api.Tier, number, number][]} Distance and points, only to explain them: the server scores.
 */
const TIERS = [
  ['perfect', 10, 100],
  ['good', 20, 50],
  ['average', 30, 25],
];

/**
 * @param {'hint' | 'skip'} action
 * @param {Api.DefineGame} game
 */
function request(action, game) {
  /** @type {Promise<Api.DefineGame>} */
  const reply = callAsPlayer('POST', `/api/bonus/${action}`, { wordId: game.wordId });
  return reply.catch((error) => reloadIfStale(game, error));
}

/**
 * @param {Api.DefineGame} game
 * @param {Api.BonusRound} round
 * @param {() => void} onStart
 * @param {(game: Api.DefineGame) => void} onSkip
 */
export function bonusOffer(game, round, onStart, onSkip) {
  const notice = new Notice();
  const skip = () => notice.attempt(async () => onSkip(await request('skip', game)));
  const tiers = TIERS.map(([tier, distance, points]) =>
    h(
      'li',
      {},
      badge(tier),
      h('b', {}, `+${points}`),
      h('span', { class: 'muted' }, messages.define.within(distance)),
    ),
  );
  return h(
    'section',
    { class: 'card centred arriving' },
    h(
      'div',
      {},
      h('p', { class: 'eyebrow' }, messages.define.won(game.guesses.length)),
      h('p', { class: 'headword', lang: 'en' }, game.answer),
    ),
    h('h2', {}, messages.define.unlocked),
    h('p', {}, messages.define.bonusIntro(round.attempts, round.target)),
    h('ul', { class: 'tiers' }, tiers),
    h(
      'div',
      { class: 'actions' },
      button(messages.define.start, onStart, 'primary'),
      button(messages.define.skipToResults, skip),
    ),
    notice.element,
  );
}

/**
 * @param {Api.DefineGame} game One that has a bonus round.
 * @param {import('./boxes.js').Boxes} boxes
 * @param {(game: Api.DefineGame) => void} onEnd
 */
export function bonusRound(game, boxes, onEnd) {
  const round = () => /** @type {Api.BonusRound} */ (game.bonusRound);
  const title = h('h2', { id: 'bonus-attempt' });
  const total = h('b', { class: 'total' });
  const results = h('div');
  const hint = h('p', { class: 'hint', role: 'status' });
  const attributes = { lang: 'en', 'aria-describedby': 'bonus-attempt bonus-aim' };
  const form = new TextForm({
    label: messages.define.neighbour,
    action: messages.define.guess,
    isMove: true,
    onSubmit: guess,
    attributes,
  });
  const hintButton = button(messages.define.hint, () => form.notice.attempt(takeHint), 'quiet');
  const skipButton = button(
    messages.define.skip,
    () => form.notice.attempt(async () => onEnd(await request('skip', game))),
    'quiet',
  );
  const controls = h(
    'div',
    {},
    hint,
    form.element,
    h('div', { class: 'spread' }, hintButton, skipButton),
  );

  /** @param {string} word */
  async function guess(word) {
    const attemptNumber = round().completed + 1;
    const body = {
      guess: word,
      wordId: game.wordId,
      playerId: (await currentPlayer()).id,
      attemptNumber,
    };
    try {
      /** @type {Api.BonusVerdict} */
      const reply = await callAsPlayer('POST', '/api/bonus/check-guess', body);
      if ('error' in reply) throw new Failure(400, reply);
      game = await loadGame(game.date);
      const result = `${messages.define.tiers[reply.tier]}, ${messages.define.distance(reply)}`;
      announce(`${result}, +${reply.points}. ${messages.define.total(round().totalPoints)}`);
    } catch (error) {
      game = await reloadIfStale(game, error);
    }
    draw();
  }

  async function takeHint() {
    game = await request('hint', game);
    draw();
    form.input.focus();
  }

  function draw() {
    const { attempts, completed, over, totalPoints, hint: start, hintAttempt } = round();
    boxes.show(game);
    title.textContent = over
      ? messages.define.roundOver
      : messages.define.attempt(completed + 1, attempts);
    total.textContent = messages.define.total(totalPoints);
    fill(results, resultList(round()));
    results.hidden = completed === 0;
    fill(
      hint,
      start && messages.define.hintGiven(start),
      hintAttempt === completed + 1 && ` ${messages.define.halved}`,
    );
    hintButton.disabled = start !== undefined;
    if (!over) return;
    const finish = button(messages.define.finish, () => onEnd(game), 'primary wide');
    fill(controls, finish);
    finish.focus();
  }

  draw();
  const aim = h(
    'p',
    { id: 'bonus-aim', class: 'aim' },
    messages.define.aim,
    ' ',
    h('span', { class: 'headword', lang: 'en' }, round().target),
  );
  return h(
    'section',
    { class: 'card' },
    h('div', { class: 'spread' }, title, total),
    aim,
    results,
    controls,
  );
}

/** @param {Api.BonusRound} round */
export function resultList({ results }) {
  const row = (/** @type {Api.BonusResult} */ result) =>
    h(
      'li',
      {},
      badge(result.tier),
      h(
        'span',
        { class: 'grow' },
        h('b', { lang: 'en' }, result.guessedWord),
        ' ',
        h('small', { class: 'muted' }, messages.define.distance(result)),
      ),
      h('b', {}, `+${result.points}`),
    );
  return h('ol', { class: 'rows bonus-results' }, results.map(row));
}

/** @param {Api.Tier} tier */
function badge(tier) {
  return h(
    'span',
    { class: 'chip', 'data-state': tier },
    decorative(MEDALS[tier]),
    messages.define.tiers[tier],
  );
}
