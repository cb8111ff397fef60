// Doantu and semantle: one game in two languages.

import { fill, focusWithin, h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { refresh } from '../core/router.js';
import { callAsPlayer } from '../core/session.js';
import { openDialog } from '../ui/dialog.js';
import { Notice } from '../ui/failure.js';
import { gameHeader } from '../ui/game-header.js';
import { iconButton } from '../ui/icons.js';
import { shareButton } from '../ui/share.js';
import { button, resultHeading } from '../ui/widgets.js';
import { playing } from './playing.js';
import { roundFigures } from './stats.js';
import { wordList, wordRow } from './words.js';

/**
 * @typedef {object} Variant
 * @property {'doantu' | 'semantle'} game
 * @property {string} language
 * @property {string[]} starters
 * @property {string[]} rules
 */

/**
 * @param {PageContext} context
 * @param {Variant} variant
 */
export async function renderRound(context, variant) {
  const { game, rules } = variant;
  /** @type {Api.Round} */
  const round = await callAsPlayer('GET', `/api/${game}`);
  const stage = h('div');
  fill(
    stage,
    playing(variant, round, (ending, isSolved) =>
      focusWithin(fill(stage, reveal(variant, ending, isSolved))),
    ),
  );
  const tools = iconButton('chart', messages.doantu.stats, () => openStats(game));
  return h(
    'div',
    { class: 'page narrow' },
    gameHeader(context, { game, subtitle: messages[game].subtitle, rules, tools }),
    stage,
  );
}

/**
 * @param {Variant} variant
 * @param {Api.Ending} ending
 * @param {boolean} isSolved
 */
function reveal({ language }, { target, guessCount, nearest, shareText }, isSolved) {
  const verdict = isSolved ? `🎉 ${messages.doantu.solved(guessCount)}` : messages.doantu.gaveUp;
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
        button(messages.doantu.again, refresh, 'primary'),
        shareButton(shareText, messages.common.share, ''),
      ),
    ),
    nearest.length > 0 &&
      wordList(
        messages.doantu.nearest,
        nearest.map((word) => wordRow(word, language)),
      ),
  );
}

/** @param {string} game */
function openStats(game) {
  const content = h('div');
  const notice = new Notice();
  openDialog(
    messages.doantu.stats,
    content,
    notice.element,
    h('a', { href: `/leaderboards?game=${game}` }, messages.common.leaderboards),
  );
  notice.attempt(async () =>
    fill(content, roundFigures(await callAsPlayer('GET', `/api/${game}/stats`))),
  );
}
