import { messages } from '../core/language.js';
import { renderRound } from '../doantu/round-page.js';

/** @param {PageContext} context */
export function render(context) {
  return renderRound(context, {
    game: 'semantle',
    language: 'en',
    starters: ['family', 'food', 'work', 'city'],
    rules: messages.doantu.rules,
  });
}
