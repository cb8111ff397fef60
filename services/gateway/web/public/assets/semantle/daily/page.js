import { renderDailyWord } from '../../doantu/daily/page.js';
import { SEMANTLE } from '../../doantu/variants.js';

/** @param {PageContext} context */
export const render = (context) => renderDailyWord(context, SEMANTLE);
