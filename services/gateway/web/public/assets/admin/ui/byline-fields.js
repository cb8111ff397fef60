// What an editor tells players of a puzzle, in any game.

import { field, textArea, textInput } from './fields.js';

export const BYLINE_COLUMNS = ['title', 'author', 'note', 'link'];

/** @param {Partial<Api.Schemas['common.Byline']>} [byline] */
export function bylineFields(byline = {}) {
  const line = { maxlength: 100, autocapitalize: 'sentences' };
  const title = textInput('title', { value: byline.title, ...line });
  const author = textInput('author', { value: byline.author, ...line });
  const note = textArea('note', byline.note, { maxlength: 500 });
  const link = textInput('link', { value: byline.link, maxlength: 1000, inputmode: 'url' });
  return {
    elements: [
      field('Title', title),
      field('Author', author),
      field('Note', note, 'Players read it before they play.'),
      field('Closing link', link, 'Shown once the game has ended. It starts with https://.'),
    ],
    read: () => ({ title: title.value, author: author.value, note: note.value, link: link.value }),
  };
}
