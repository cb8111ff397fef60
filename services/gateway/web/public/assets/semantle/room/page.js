import { renderRoom } from '../../doantu/room/page.js';
import { SEMANTLE } from '../../doantu/variants.js';

/** @param {PageContext} context */
export const render = (context) => renderRoom(context, SEMANTLE);
