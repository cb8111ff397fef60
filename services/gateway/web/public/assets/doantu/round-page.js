// Doantu and semantle: one game in two languages.

import { fill, h } from '../core/dom.js';
import { keepFresh } from '../core/freshness.js';
import { messages } from '../core/language.js';
import { callAsPlayer } from '../core/session.js';
import { openDialog } from '../ui/dialog.js';
import { gameHeader } from '../ui/game-header.js';
import { iconButton } from '../ui/icons.js';
import { Notice } from '../ui/notice.js';
import { showStage } from '../ui/stage.js';
import { showToast } from '../ui/toast.js';
import { endingCard } from './ending.js';
import { playing } from './playing.js';
import { roundFigures } from './stats.js';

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
  /** @returns {Promise<Api.LatestRound>} */
  const loadLatest = () => callAsPlayer('GET', `/api/${game}/latest`);
  let latest = await loadLatest();
  let stage = stageOf(latest);
  const area = h('div', {}, stage.element);

  /**
   * @param {Api.LatestRound} state
   * @returns {{ element: HTMLElement, draw?: (round: Api.Round) => void }}
   */
  function stageOf({ round, ending }) {
    if (ending) return { element: endingCard(variant, ending, round.solved, playAgain) };
    return playing(variant, round, show);
  }

  /** @param {Api.LatestRound} next */
  function show(next) {
    const isSameRound = next.round.roundId === latest.round.roundId;
    if (isSameRound && latest.ending) return;
    latest = next;
    if (isSameRound && !next.ending) {
      stage.draw?.(next.round);
    } else {
      stage = stageOf(next);
      showStage(area, stage.element);
    }
  }

  async function playAgain() {
    show({ round: await callAsPlayer('GET', `/api/${game}`) });
  }

  async function update() {
    const before = latest;
    const fresh = await loadLatest();
    // A move's reply has overtaken this one.
    if (latest !== before || context.signal.aborted) return;
    const hasMissedEnding = !before.ending && fresh.round.roundId !== before.round.roundId;
    show(fresh);
    if (hasMissedEnding) showToast(messages.doantu.endedElsewhere);
  }

  keepFresh(context.signal, update);
  const tools = iconButton('chart', messages.doantu.stats, () => openStats(game));
  return h(
    'div',
    { class: 'page narrow' },
    gameHeader(context, { game, subtitle: messages[game].subtitle, rules, tools }),
    area,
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
