// The six guesses.

import { Failure } from '../core/api.js';
import { announce, fill, h, reveal } from '../core/dom.js';
import { messages } from '../core/language.js';
import { callAsPlayer } from '../core/session.js';
import { stillCounts } from '../daily/game.js';
import { confirmed } from '../ui/dialog.js';
import { MoveForm } from '../ui/move-form.js';
import { button } from '../ui/widgets.js';
import { CLUE_KINDS } from './boxes.js';
import { clueList } from './clues.js';

/** @import { Shell, Stage } from './page.js' */

const LAST_CLUE = CLUE_KINDS.length;
const LAST_BOX_TURNS_MS = 700;

/**
 * @param {Api.DefineGame} game
 * @param {Shell} shell
 * @param {Promise<void>} shown
 * @returns {Stage}
 */
export function guessing(game, { show }, shown) {
  const { wordId } = game;
  const clues = h('div', { id: 'open-clues', class: 'open-clues' });
  const left = h('span', { class: 'muted' });
  const form = new MoveForm({
    label: messages.define.yourGuess,
    action: messages.define.guess,
    attributes: { lang: 'en', 'aria-describedby': clues.id },
    moveOf: (word) => ({
      body: () => ({ wordId, guess: word, clue: game.clues.length }),
      send: sendGuess,
    }),
  });
  const passButton = button('', pass, 'quiet');
  const controls = h('div', {}, form.element, h('div', { class: 'spread' }, left, passButton));

  /**
   * @param {object} body
   * @param {boolean} isRetry
   */
  async function sendGuess(body, isRetry) {
    /** @type {Api.DefineReply} */
    const { outcome, game: next } = await callAsPlayer('POST', '/api/define/guess', body);
    await show(next);
    // After a lost reply the retry is a repeat, and the new clue is all that there is to say.
    if (outcome === 'word_not_found' || (outcome === 'already_guessed' && !isRetry)) {
      throw new Failure(400, { error: outcome });
    }
    if (outcome !== 'wrong' || next.status !== 'playing') return;
    const last = next.guesses.at(-1);
    if (last?.close) form.notice.say(messages.define.close, 'good');
    else if (last?.near) form.notice.say(messages.define.near, 'good');
    else form.notice.say(messages.define.wrong);
    reveal(controls);
  }

  async function pass() {
    if (game.clues.length === LAST_CLUE && !(await confirmed(giveUpQuestion()))) return;
    // A pass that waits behind a guess must not turn into giving up.
    const furthest = Math.max(game.clues.length, LAST_CLUE - 1);
    form.make({
      key: `pass ${game.clues.length}`,
      body: (requestId) => ({ wordId, requestId, clue: Math.min(game.clues.length, furthest) }),
      send: async (body) => show(await callAsPlayer('POST', '/api/define/pass', body)),
    });
  }

  function giveUpQuestion() {
    const { daily, doantu } = messages;
    return {
      ...doantu.giveUpQuestion,
      warning: stillCounts(game) ? daily.giveUpWarning : doantu.giveUpWarning,
    };
  }

  /** @param {Api.DefineGame} next */
  function draw(next) {
    const hasNewClue = next.clues.length > game.clues.length;
    game = next;
    if (!hasNewClue) return;
    drawClues();
    const clue = game.clues[game.clues.length - 1];
    form.notice.clear();
    announce(`${messages.define.kinds[clue.kind]}: ${clue.text}`);
    reveal(controls);
  }

  function drawClues() {
    const remaining = LAST_CLUE - game.guesses.length;
    fill(clues, clueList(game));
    left.textContent = messages.define.guessesLeft(remaining);
    passButton.textContent = remaining > 1 ? messages.define.pass : messages.define.lastPass;
  }

  drawClues();
  if (game.guesses.length > 0) shown.then(() => reveal(controls));
  return {
    element: h('div', { class: 'stack' }, clues, controls),
    fits: ({ status }) => status === 'playing',
    draw,
    lingersMs: () => LAST_BOX_TURNS_MS,
  };
}
