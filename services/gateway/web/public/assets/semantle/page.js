import { renderEndless } from '../doantu/page.js';
import { SEMANTLE } from '../doantu/variants.js';

export const firstRequests = () => ['/api/semantle/latest'];

/** @param {PageContext} context */
export const render = (context) => renderEndless(context, SEMANTLE);
