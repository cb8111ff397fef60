import { decorative, h, screenReaderOnly } from '../core/dom.js';
import { messages } from '../core/language.js';
import { SIGNS, verdict } from './boxes.js';

/**
 * The open clues, each with the guess that was made on it.
 * @param {Api.DefineGame} game
 */
export function clueList({ clues, guesses }) {
  const items = clues.map((clue, position) =>
    h(
      'li',
      { class: 'clue' },
      h(
        'div',
        { class: 'spread' },
        h('span', { class: 'eyebrow' }, messages.define.kinds[clue.kind]),
        guessChip(guesses[position]),
      ),
      h(
        'p',
        { lang: 'en' },
        clue.text.split(/(_{2,})/).map((part) => (part.startsWith('__') ? blank() : part)),
      ),
    ),
  );
  return h('ol', { class: 'clues' }, items);
}

const blank = () => h('span', { class: 'blank' }, screenReaderOnly(messages.define.blank));

/** @param {Api.CountedGuess | undefined} guess */
function guessChip(guess) {
  if (!guess) return null;
  const state = verdict(guess);
  const label = ['close', 'near', 'passed'].includes(state)
    ? h('i', {}, messages.define.states[state])
    : screenReaderOnly(messages.define.states[state]);
  return h(
    'span',
    { class: 'chip', 'data-state': state },
    decorative(SIGNS[state]),
    guess.word && h('b', { lang: 'en' }, guess.word),
    ' ',
    label,
  );
}
