// Endless rounds, each with a word of its own.

import { h } from '../core/dom.js';
import { keepFresh } from '../core/freshness.js';
import { messages } from '../core/language.js';
import { callAsPlayer, info } from '../core/session.js';
import { childController } from '../core/signals.js';
import { withheldNote } from '../leaderboards/withheld.js';
import { nextGame } from '../routine/next-game.js';
import { Notice } from '../ui/notice.js';
import { shareResultButton } from '../ui/share.js';
import { showToast } from '../ui/toast.js';
import { button } from '../ui/widgets.js';
import { endingStage } from './ending.js';
import { roundHeader } from './header.js';
import { RoundView } from './round-view.js';
import { roundFigures } from './stats.js';
import { statsButton } from './stats-dialog.js';
import { DOANTU } from './variants.js';

const MOST_GUESSES = 5000;

export const firstRequests = () => ['/api/doantu/latest'];

/** @param {PageContext} context */
export const render = (context) => renderEndless(context, DOANTU);

/**
 * @param {PageContext} context
 * @param {import('./variants.js').Variant} variant
 */
export async function renderEndless(context, variant) {
  const { game } = variant;
  const path = `/api/${game}`;
  /** @returns {Promise<Api.LatestRound>} */
  const load = () => callAsPlayer('GET', `${path}/latest`);
  let endingController = childController(context.signal);
  const view = new RoundView(await load(), context.signal, {
    variant,
    path,
    load,
    loadAllGuesses,
    hintWarning: messages.doantu.hintWarning,
    giveUpWarning: messages.doantu.giveUpWarning,
    drawEnding,
  });

  async function loadAllGuesses() {
    /** @type {Api.GuessList} */
    const page = await callAsPlayer('GET', `${path}/guesses?limit=${MOST_GUESSES}`);
    return page.guesses;
  }

  /**
   * @param {Api.Round} round
   * @param {Api.Ending} ending
   */
  function drawEnding(round, ending) {
    const notice = new Notice();
    const actions = h(
      'div',
      { class: 'actions' },
      button(messages.doantu.again, () => notice.attempt(playAgain), 'primary'),
      shareResultButton(ending.shareText, `/${game}`, ''),
    );
    endingController.abort();
    endingController = childController(context.signal);
    const withheld =
      round.solved &&
      withheldNote(
        ({ contestId, date }) => contestId === game && date === info.today,
        endingController.signal,
        messages.withheld.checkingRound,
      );
    return endingStage(variant, round, ending, {
      summary: [withheld, actions, notice.element, nextGame()],
    });
  }

  async function playAgain() {
    view.show({ round: await callAsPlayer('GET', path) });
  }

  async function update() {
    const before = view.state;
    if (!(await view.update())) return;
    const hasMissedEnding = !before.ending && view.state.round.roundId !== before.round.roundId;
    if (hasMissedEnding) showToast(messages.doantu.endedElsewhere);
  }

  keepFresh(context.signal, update);
  const loadFigures = async () => roundFigures(await callAsPlayer('GET', `${path}/stats`));
  const header = roundHeader(context, variant, {
    mode: 'endless',
    subtitle: messages[game].subtitle,
    tools: [statsButton(game, loadFigures)],
  });
  return h('div', { class: 'page narrow' }, header, view.element);
}
