import { h } from '../core/dom.js';
import { embed } from '../core/embed.js';
import { messages } from '../core/language.js';
import { load, save } from '../core/storage.js';
import { openDialog } from './dialog.js';
import { iconButton, picture } from './icons.js';
import { button } from './widgets.js';

/**
 * A game's title, and its rules, which open by themselves on the first visit. In an article a
 * dialog would drag the reader to it, so there they are only offered.
 * @param {PageContext} context
 * @param {object} options
 * @param {import('../games.js').Game['id']} options.game
 * @param {string | Node} options.subtitle
 * @param {string[]} options.rules
 * @param {() => Node} [options.figure]
 * @param {Node | Node[]} [options.tools]
 */
export function gameHeader(context, { game, subtitle, rules, figure, tools }) {
  const explain = () => {
    save(`explained.${game}`, true);
    openDialog(
      messages.common.howToPlay,
      figure?.(),
      h(
        'ul',
        { class: 'rules' },
        rules.map((rule) => h('li', {}, rule)),
      ),
      h(
        'form',
        { class: 'dialog-footer', method: 'dialog' },
        h('button', { class: 'button primary wide', autofocus: true }, messages.common.letsPlay),
      ),
    );
  };
  const isNew = !load(`explained.${game}`);
  if (isNew && !embed) context.shown.then(explain);
  return h(
    'div',
    { class: 'game-header' },
    picture(`${game}/icon.svg`),
    h(
      'div',
      { class: 'titles' },
      h('h1', {}, messages[game].name),
      h('p', { class: 'muted' }, subtitle),
    ),
    tools,
    iconButton('help', messages.common.howToPlay, explain),
    isNew && embed && button(messages.common.readRules, explain, 'quiet first-visit'),
  );
}
