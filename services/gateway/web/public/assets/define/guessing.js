// The six guesses.

import { Failure, withRequestId } from '../core/api.js';
import { announce, fill, h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { callAsPlayer } from '../core/session.js';
import { TextForm } from '../ui/text-form.js';
import { button } from '../ui/widgets.js';
import { CLUE_KINDS } from './boxes.js';
import { clueList } from './clues.js';
import { reloadIfStale } from './requests.js';

/**
 * @param {Api.DefineGame} game
 * @param {import('./boxes.js').Boxes} boxes
 * @param {(game: Api.DefineGame) => Promise<void>} onEnd
 */
export function guessing(game, boxes, onEnd) {
  const { wordId } = game;
  const clues = h('div', { id: 'open-clues', class: 'open-clues' });
  const left = h('span', { class: 'muted' });
  const attributes = { lang: 'en', 'aria-describedby': clues.id };
  const form = new TextForm({
    label: messages.define.yourGuess,
    action: messages.define.guess,
    isMove: true,
    onSubmit: guess,
    attributes,
  });
  const passButton = button('', () => form.notice.attempt(pass), 'quiet');

  /** @param {string} word */
  async function guess(word) {
    /** @type {Promise<{ outcome: string, game: Api.DefineGame }>} */
    const request = callAsPlayer('POST', '/api/define/guess', { wordId, guess: word });
    const reply = await request.catch(async (error) => ({
      outcome: '',
      game: await reloadIfStale(game, error),
    }));
    const hasMovedOn = reply.game.guesses.length > game.guesses.length;
    if (hasMovedOn) await update(reply.game);
    // After a lost reply the retry is a repeat, and the new clue is all that there is to say.
    if (reply.outcome === 'word_not_found' || !hasMovedOn) {
      throw new Failure(400, { error: reply.outcome });
    }
  }

  async function pass() {
    /** @type {Promise<Api.DefineGame>} */
    const request = withRequestId(`pass ${wordId} after ${game.guesses.length}`, (requestId) =>
      callAsPlayer('POST', '/api/define/pass', { wordId, requestId }),
    );
    await update(await request.catch((error) => reloadIfStale(game, error)));
  }

  /** @param {Api.DefineGame} next */
  async function update(next) {
    game = next;
    boxes.show(game);
    if (game.status !== 'playing') return onEnd(game);
    draw();
    const last = game.guesses[game.guesses.length - 1];
    const clue = game.clues[game.clues.length - 1];
    if (!last.passed) {
      form.notice.say(
        last.close ? messages.define.close : messages.define.wrong,
        last.close ? 'good' : 'plain',
      );
    }
    announce(`${messages.define.kinds[clue.kind]}: ${clue.text}`);
    form.element.scrollIntoView({ block: 'nearest' });
  }

  function draw() {
    const remaining = CLUE_KINDS.length - game.guesses.length;
    fill(clues, clueList(game));
    left.textContent = messages.define.guessesLeft(remaining);
    passButton.textContent = remaining > 1 ? messages.define.pass : messages.define.lastPass;
  }

  draw();
  return h(
    'div',
    { class: 'stack' },
    clues,
    h('div', {}, form.element, h('div', { class: 'spread' }, left, passButton)),
  );
}
