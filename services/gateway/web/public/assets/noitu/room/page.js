import * as page from '../page.js';

export const render = page.render;
