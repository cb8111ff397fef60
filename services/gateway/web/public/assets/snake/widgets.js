// What the Daily Challenge, duels and replays show around a board.

import { decorative, h, screenReaderOnly } from '../core/dom.js';
import { messages } from '../core/language.js';
import { icon } from '../ui/icons.js';
import { turnsOn } from './step.js';

/** @param {Api.Board} board */
export function steeringKeys(board) {
  const keys = Object.entries(turnsOn(board)).map(([letter, heading]) =>
    h('kbd', { class: heading }, letter.toUpperCase(), icon('arrow')),
  );
  return h('span', { class: 'keys', 'aria-hidden': 'true' }, keys);
}

/**
 * A word with what it did.
 * @param {Api.Play} play
 * @param {string} language
 */
export function playLine(play, language) {
  const { word, points, apples, crashed } = play;
  return [
    h(
      'span',
      { class: 'grow' },
      h('b', { lang: language }, word),
      decorative(` ${'🍎'.repeat(apples)}${crashed ? '💥' : ''}`),
      screenReaderOnly(eventsOf(play).join(', ')),
    ),
    h('span', { class: 'number' }, `+${points}`),
  ];
}

/**
 * @param {Api.Play[]} plays
 * @param {string} language
 */
export function playList(plays, language) {
  return h(
    'ol',
    { class: 'rows plays', 'aria-label': messages.snake.words },
    plays.map((play) => h('li', {}, playLine(play, language))),
  );
}

/** @param {Api.Play} play */
export function describePlay(play) {
  return `${play.word}: ${[messages.snake.points(play.points), ...eventsOf(play)].join(', ')}`;
}

/** @param {Api.Play} play */
function eventsOf({ apples, crashed }) {
  return [apples > 0 && messages.snake.apples(apples), crashed && messages.snake.crashed].filter(
    Boolean,
  );
}
