// Plays a daily word of Doantu or semantle, and shows the words nearest to it.

import { announce, fill, focusWithin, h } from '../../core/dom.js';
import { latestGuess } from '../../doantu/board.js';
import { describeScore, wordList, wordRow } from '../../doantu/words.js';
import { resultHeading } from '../../ui/widgets.js';
import { plural } from '../format.js';
import { request } from '../requests.js';
import { guessForm, openPreviewDialog } from './preview-dialog.js';

const NEAREST_SHOWN = 50;

/**
 * @param {import('./games.js').DailyGame} game
 * @param {string} date
 */
export async function openWordPreview({ id, language }, date) {
  /** @type {string[]} */
  let guesses = [];
  const board = h('div', { class: 'stack' });
  const form = guessForm(language, play);

  /**
   * @param {string[]} words
   * @returns {Promise<import('../types.js').WordPreview>}
   */
  const send = (words) => request('POST', `/calendar/${id}/${date}/preview`, { guesses: words });

  /** @param {string} word */
  async function play(word) {
    const { round, refused } = await send([...guesses, word]);
    if (refused) return refused;
    guesses = [...guesses, word];
    const latest = latestGuess(round);
    const rows = round.guesses.map((each) =>
      wordRow(each, language, { isLatest: each === latest }),
    );
    const verdict = `Solved in ${plural(round.guessCount, 'guess', 'guesses')}`;
    fill(
      board,
      round.solved && resultHeading(verdict, latest?.canonical, language),
      wordList('Your guesses', rows),
    );
    form.element.hidden = round.solved;
    if (round.solved) focusWithin(board);
    else if (latest) announce(describeScore(latest));
    return undefined;
  }

  const { nearest } = await send(guesses);
  const nearestRows = nearest.slice(0, NEAREST_SHOWN).map((word) => wordRow(word, language));
  const spoiler = h(
    'details',
    { class: 'nearest' },
    h('summary', {}, 'Show the nearest words'),
    wordList('Nearest words', nearestRows),
  );
  openPreviewDialog(date, form.element, board, spoiler);
  form.input.focus();
}
