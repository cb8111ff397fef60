// The words that are left, and the choice of four of them.

import { decorative, fill, h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { animate } from '../puzzles/guesser.js';
import { button } from '../ui/widgets.js';

/** @import { Play } from './page.js' */

export const SIZE = 4;
const MISTAKES = 4;
const LAST_GROUP_LANDS_MS = 1400;
/** Time to read the groups that were missed. */
const MISSED_GROUPS_STAY_MS = 4500;
/** @type {Record<string, number | undefined>} */
const ARROW_STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -SIZE, ArrowDown: SIZE };

/**
 * @param {Play} play
 * @param {import('../puzzles/guesser.js').Guesser<Play>} guesser
 * @returns {import('../puzzles/shell.js').Controls<Play>}
 */
export function picking(play, guesser) {
  const words = messages.groups;
  /** @type {Set<string>} */
  const picked = new Set();
  const tiles = new Map(play.words.map((word) => [word, wordTile(word, () => toggle(word))]));
  const grid = h(
    'div',
    { class: 'word-tiles', role: 'group', 'aria-label': words.left, lang: play.language },
    [...tiles.values()],
  );
  const lives = h('p', { class: 'mistakes-left' });
  const submitButton = button(words.submit, submit, 'primary');
  const actions = h(
    'div',
    { class: 'actions' },
    button(words.shuffle, shuffle),
    button(words.clear, clear),
    submitButton,
  );
  guesser.element.append(lives);
  /** @type {EventTarget | null} The tile that has the focus only because it was clicked. */
  let clicked = null;
  // Keys click with no count.
  grid.addEventListener('click', ({ detail, target }) => (clicked = detail > 0 ? target : null));
  grid.addEventListener('focusout', () => (clicked = null));
  grid.addEventListener('keydown', submitOnEnter);
  grid.addEventListener('keydown', moveFocus);

  /** @param {string} word */
  function toggle(word) {
    if (guesser.isSending) return;
    guesser.notice.clear();
    if (!picked.delete(word) && picked.size < SIZE) picked.add(word);
    drawPicks();
  }

  function clear() {
    picked.clear();
    drawPicks();
  }

  function shuffle() {
    const keyed = [...grid.children].map((tile) => ({ tile, key: Math.random() }));
    grid.append(...keyed.sort((first, second) => first.key - second.key).map(({ tile }) => tile));
    animate(grid, 'shuffling');
  }

  function submit() {
    if (picked.size < SIZE) guesser.notice.say(words.pickFour);
    else guesser.send(play, { words: [...picked] }, onReply);
  }

  /** @param {Api.Schemas['groups.GuessResponse']} reply */
  function onReply({ outcome, play: next }) {
    if (outcome === 'correct') draw(next);
    else {
      const left = words.mistakesLeft(MISTAKES - next.mistakes);
      guesser.notice.say(
        `${words.outcomes[outcome]} ${left}`,
        outcome === 'wrong' ? 'bad' : 'plain',
      );
      for (const [word, tile] of tiles) if (picked.has(word)) animate(tile, 'shaking');
    }
    // The groups that were left take the words' place.
    for (const part of [grid, actions]) part.hidden = next.status !== 'playing';
  }

  /**
   * Whoever picks with the mouse means Enter to submit, and not to drop the last word again.
   * @param {KeyboardEvent} event
   */
  function submitOnEnter(event) {
    if (event.key !== 'Enter' || event.target !== clicked) return;
    event.preventDefault();
    if (!event.repeat && !guesser.isSending) submit();
  }

  /** @param {KeyboardEvent} event */
  function moveFocus(event) {
    const shown = [...grid.querySelectorAll('button')];
    const step = ARROW_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    shown[shown.findIndex((tile) => tile === event.target) + step]?.focus();
  }

  function drawPicks() {
    for (const [word, tile] of tiles) tile.setAttribute('aria-pressed', String(picked.has(word)));
    submitButton.setAttribute('aria-disabled', String(picked.size < SIZE));
  }

  /** @param {Play} next */
  function draw(next) {
    play = next;
    for (const [word, tile] of tiles) {
      if (play.words.includes(word)) continue;
      tile.remove();
      picked.delete(word);
    }
    const left = MISTAKES - play.mistakes;
    fill(
      lives,
      words.mistakesLeft(left),
      ' ',
      decorative('●'.repeat(left) + '○'.repeat(play.mistakes)),
    );
    drawPicks();
  }

  draw(play);
  return {
    element: h('div', { class: 'picking' }, grid, guesser.element, actions),
    draw,
    lingersMs: (next) => (next.status === 'lost' ? MISSED_GROUPS_STAY_MS : LAST_GROUP_LANDS_MS),
  };
}

/**
 * @param {string} word
 * @param {() => void} onclick
 */
function wordTile(word, onclick) {
  const tile = h('button', { type: 'button', 'data-repeats': true, onclick }, word);
  const longestPart = Math.max(...word.split(/[ -]/).map((part) => part.length));
  tile.style.setProperty('--letters', String(longestPart));
  return tile;
}
