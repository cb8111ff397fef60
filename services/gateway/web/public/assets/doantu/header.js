// What stands above every kind of round: the title, the rules, and the way to the other kinds.

import { h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { gameHeader } from '../ui/game-header.js';

/** Each kind of round, and what its address adds to the game's. */
const MODES = /** @type {const} */ ([
  ['daily', '/daily'],
  ['endless', ''],
  ['room', '/room'],
]);

/**
 * @param {PageContext} context
 * @param {import('./variants.js').Variant} variant
 * @param {object} options
 * @param {(typeof MODES)[number][0]} options.mode
 * @param {string | Node} options.subtitle
 * @param {Node[]} [options.tools]
 */
export function roundHeader(context, { game, language }, { mode, subtitle, tools }) {
  const { rules, modeRules, diacritics, modes, modesMenu } = messages.doantu;
  const links = MODES.map(([name, suffix]) =>
    h('a', { href: `/${game}${suffix}`, 'aria-current': name === mode && 'page' }, modes[name]),
  );
  return h(
    'div',
    { class: 'round-header' },
    gameHeader(context, {
      game,
      subtitle,
      rules: [...rules, modeRules[mode], ...(language === 'vi' ? [diacritics] : [])],
      tools,
    }),
    h('nav', { class: 'modes', 'aria-label': modesMenu }, links),
  );
}
