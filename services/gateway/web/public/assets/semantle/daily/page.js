import { dayPath } from '../../doantu/daily/game.js';
import { renderDailyWord } from '../../doantu/daily/page.js';
import { SEMANTLE } from '../../doantu/variants.js';

/** @param {URLSearchParams} params */
export const firstRequests = (params) => [dayPath(SEMANTLE.game, params.get('date'))];

/** @param {PageContext} context */
export const render = (context) => renderDailyWord(context, SEMANTLE);
