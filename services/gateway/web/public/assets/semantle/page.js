import { renderEndless } from '../doantu/page.js';
import { SEMANTLE } from '../doantu/variants.js';

/** @param {PageContext} context */
export const render = (context) => renderEndless(context, SEMANTLE);
