// Plays a day of Define as a player would, bonus round included.

import { announce, fill, focusWithin, h, reveal } from '../../core/dom.js';
import { messages } from '../../core/language.js';
import { describeTotal, resultList } from '../../define/bonus-results.js';
import { Boxes } from '../../define/boxes.js';
import { clueList } from '../../define/clues.js';
import { button, resultHeading } from '../../ui/widgets.js';
import { request } from '../requests.js';
import { guessForm, openPreviewDialog } from './preview-dialog.js';

/** @typedef {{ guesses: string[], bonusGuesses: string[] }} Moves */

const PASS = '';

/** @param {string} date */
export async function openDefinePreview(date) {
  /** @type {Moves} */
  let moves = { guesses: [], bonusGuesses: [] };
  let isInBonusRound = false;
  const boxes = new Boxes();
  const progress = h('div', { class: 'stack' });
  const form = guessForm('en', play);
  const pass = () => form.notice.attempt(() => play(PASS));
  const passButton = button(messages.define.pass, pass, 'quiet');
  const controls = h('div', {}, form.element, passButton);

  /** @param {string} word */
  async function play(word) {
    const list = isInBonusRound ? 'bonusGuesses' : 'guesses';
    const refusal = await send({ ...moves, [list]: [...moves[list], word] });
    announce((progress.querySelector('li:last-child') ?? progress).textContent ?? '');
    if (controls.hidden) focusWithin(progress);
    else reveal(controls);
    return refusal;
  }

  /** @param {Moves} next */
  async function send(next) {
    /** @type {import('../types.js').DefinePreview} */
    const { game, refused } = await request('POST', `/define/days/${date}/preview`, next);
    if (refused) return refused;
    moves = next;
    const isPlaying = game.status === 'playing';
    isInBonusRound = game.bonusRound?.over === false;
    boxes.show(game);
    fill(progress, isPlaying ? h('div', { class: 'open-clues' }, clueList(game)) : ending(game));
    passButton.hidden = !isPlaying;
    controls.hidden = !isPlaying && !isInBonusRound;
    return undefined;
  }

  await send(moves);
  openPreviewDialog(date, boxes.element, progress, controls);
  form.input.focus();
}

/** @param {Api.DefineGame} game */
function ending({ status, guesses, answer, bonusRound: round }) {
  const { won, lost, attempt, aim } = messages.define;
  const heading = resultHeading(status === 'won' ? won(guesses.length) : lost, answer, 'en');
  if (!round) return [heading];
  const next = `${attempt(round.completed + 1, round.attempts)}. ${aim} “${round.target}”.`;
  return [
    heading,
    round.results.length > 0 && resultList(round),
    h('p', {}, round.over ? describeTotal(round) : next),
  ];
}
