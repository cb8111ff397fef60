import { h } from '../core/dom.js';
import { formatDate } from '../core/language.js';
import { load, save } from '../core/storage.js';
import { openDialog } from './dialog.js';
import { iconButton, picture } from './icons.js';
import { text } from './text.js';

/**
 * A game's title, and its rules, which open by themselves on the first visit.
 * @param {PageContext} visit
 * @param {{ game: keyof typeof text.games, subtitle: string, rules: string[], figure?: () => Node, tools?: Node }} options
 */
export function gameHeader(visit, { game, subtitle, rules, figure, tools }) {
  const explain = () => {
    save(`explained.${game}`, true);
    openDialog(
      text.howToPlay,
      figure?.(),
      h(
        'ul',
        { class: 'rules' },
        rules.map((rule) => h('li', {}, rule)),
      ),
      h('form', { method: 'dialog' }, h('button', { class: 'button primary wide', autofocus: true }, text.letsPlay)),
    );
  };
  if (!load(`explained.${game}`)) visit.shown.then(explain);
  return h(
    'div',
    { class: 'game-header' },
    picture(`art/${game}.svg`),
    h('div', { class: 'titles' }, h('h1', {}, text.games[game]), h('p', { class: 'muted' }, subtitle)),
    tools,
    iconButton('help', text.howToPlay, explain),
  );
}

/**
 * The subtitle of a daily game.
 * @param {string} date
 * @param {boolean} isRanked
 */
export function daySubtitle(date, isRanked) {
  return formatDate(date) + (isRanked ? '' : ` · ${text.unranked}`);
}
