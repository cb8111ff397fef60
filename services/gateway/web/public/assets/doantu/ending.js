// A round that was solved or given up.

import { h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { Notice } from '../ui/notice.js';
import { shareResultButton } from '../ui/share.js';
import { button, resultHeading } from '../ui/widgets.js';
import { wordList, wordRow } from './words.js';

/**
 * @param {import('./round-page.js').Variant} variant
 * @param {Api.Ending} ending
 * @param {boolean} isSolved
 * @param {() => Promise<void>} playAgain
 */
export function endingCard({ game, language }, ending, isSolved, playAgain) {
  const { target, guessCount, nearest, shareText } = ending;
  const verdict = isSolved ? `🎉 ${messages.doantu.solved(guessCount)}` : messages.doantu.gaveUp;
  const notice = new Notice();
  return h(
    'div',
    { class: 'stack arriving' },
    h(
      'section',
      { class: 'card centred' },
      resultHeading(verdict, target, language),
      h(
        'div',
        { class: 'actions' },
        button(messages.doantu.again, () => notice.attempt(playAgain), 'primary'),
        shareResultButton(shareText, `/${game}`, ''),
      ),
      notice.element,
    ),
    nearest.length > 0 &&
      wordList(
        messages.doantu.nearest,
        nearest.map((word) => wordRow(word, language)),
      ),
  );
}
