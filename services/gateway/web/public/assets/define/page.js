// Define: six guesses, and a bonus round after an early win.

import { failedWith } from '../core/api.js';
import { messages } from '../core/language.js';
import { renderDaily } from '../daily/shell.js';
import { gameHeader } from '../ui/game-header.js';
import { bonusRound } from './bonus.js';
import { bonusOffer } from './bonus-offer.js';
import { Boxes } from './boxes.js';
import { DEFINE, dayPath, undatedDefine } from './game.js';
import { guessing } from './guessing.js';

/** @typedef {import('../daily/shell.js').Shell<Api.DefineGame>} Shell */
/** @typedef {import('../daily/shell.js').Stage<Api.DefineGame>} Stage */

/** @param {URLSearchParams} params */
export const firstRequests = (params) => (params.has('code') ? [] : [dayPath(params.get('date'))]);

/** @param {PageContext} context */
export async function render(context) {
  const code = context.params.get('code');
  try {
    return await renderDefine(context, code ? undatedDefine(code) : DEFINE);
  } catch (error) {
    if (!failedWith(error, 'unknown_code')) throw error;
    return (await import('../puzzles/gone.js')).gonePage('define');
  }
}

/**
 * @param {PageContext} context
 * @param {typeof DEFINE} define
 */
function renderDefine(context, define) {
  const { rules } = messages.define;
  return renderDaily(context, define, {
    header: (parts) => gameHeader(context, { game: 'define', rules, ...parts }),
    board: new Boxes(),
    stage(game, shell) {
      if (game.status === 'playing') return guessing(game, shell, context.shown);
      const hasBegunBonus = game.bonusRound?.completed || game.bonusRound?.hint;
      return hasBegunBonus ? bonusRound(game, shell) : bonusOffer(game, shell);
    },
    importEnding: async () => (await import('./summary.js')).summary,
  });
}
