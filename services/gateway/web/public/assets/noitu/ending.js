// How a round ended, and how a game against the computer did.

import { decorative, h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { site } from '../core/site.js';
import { roomAddress } from '../rooms/requests.js';
import { nextGame } from '../routine/next-game.js';
import { hearts } from '../ui/hearts.js';
import { Notice } from '../ui/notice.js';
import { shareResultButton } from '../ui/share.js';
import { button } from '../ui/widgets.js';
import { linkedWord, playerOf } from './links.js';
import { roomOpener } from './requests.js';
import { GAME, isWatched } from './rules.js';

/** @param {Api.ChainEnding} ending */
export function describeEnding({ isWon, last, length }) {
  const { skipped, youWon, computerWon, wonBy } = messages.noitu;
  if (!isWon) return skipped(last.word, length);
  if (last.isComputer) return computerWon(last.word);
  return last.isMine ? youWon(last.word, length) : wonBy(playerOf(last, length), last.word, length);
}

/** @param {Api.ChainEnding} ending */
export function describeSuggestions({ suggestions }) {
  return suggestions.length > 0 ? `${messages.noitu.couldFollow} ${suggestions.join(', ')}.` : '';
}

/** @param {Api.ChainEnding} ending */
function suggestionList({ suggestions }) {
  const { couldFollow } = messages.noitu;
  const items = suggestions.map((word) => h('li', {}, linkedWord(word)));
  return (
    items.length > 0 &&
    h(
      'div',
      { class: 'could-follow' },
      decorative(couldFollow),
      h('ul', { 'aria-label': couldFollow }, items),
    )
  );
}

/** @param {Api.Chain} chain One whose round has just ended. */
export function meritOf({ ending, status }) {
  if (!ending?.isWon || !ending.last.isMine) return 0;
  return status === 'won' ? 1 : 0.5;
}

/**
 * Stands beside the next round, which is already open.
 * @param {Api.ChainEnding} ending
 */
export function roundEnding(ending) {
  const isCheered = ending.isWon && !ending.last.isComputer;
  return h(
    'section',
    {
      class: isCheered ? 'round-ending won' : 'round-ending',
      'aria-label': messages.noitu.lastRound,
    },
    h('p', {}, isCheered && decorative('🏆 '), describeEnding(ending)),
    suggestionList(ending),
  );
}

/**
 * @param {Api.Chain} chain
 * @param {AbortSignal} signal
 */
export function gameEnding(chain, signal) {
  const { status, ending, level, lives = 0 } = chain;
  const words = messages.noitu;
  const notice = new Notice();
  const open = roomOpener(signal);
  const verdict = status === 'won' ? words.gameWon : words.gameLost;
  return h(
    'section',
    { class: `card centred chain-result ${status}` },
    hearts(lives),
    h('h2', { class: 'headword' }, isWatched(chain) ? messages.failures.game_over : verdict),
    ending && [h('p', {}, describeEnding(ending)), suggestionList(ending)],
    h(
      'div',
      { class: 'actions' },
      button(messages.doantu.again, () => notice.attempt(() => open({ level })), 'primary'),
      h('a', { class: 'button', href: roomAddress(GAME) }, words.changeLevel),
      status === 'won' &&
        level &&
        !isWatched(chain) &&
        shareResultButton(words.boast(site.name, words.levels[level]), `/${GAME}`, ''),
    ),
    notice.element,
    nextGame(),
  );
}
