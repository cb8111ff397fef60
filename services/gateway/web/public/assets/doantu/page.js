import { messages } from '../core/language.js';
import { renderRound } from './round-page.js';

/** @param {PageContext} context */
export function render(context) {
  return renderRound(context, {
    game: 'doantu',
    language: 'vi',
    starters: ['gia đình', 'thức ăn', 'công việc', 'thành phố'],
    rules: [...messages.doantu.rules, messages.doantu.diacritics],
  });
}
