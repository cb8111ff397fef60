// What every preview shares.

import { h } from '../../core/dom.js';
import { messages } from '../../core/language.js';
import { openDialog } from '../../ui/dialog.js';
import { TextForm } from '../../ui/text-form.js';
import { capitalized, weekdayAndDate } from '../format.js';

/**
 * @param {string} date
 * @param {import('../../core/dom.js').Child[]} content
 */
export function openPreviewDialog(date, ...content) {
  const note = h('p', { class: 'help' }, 'Nothing that you play here counts.');
  const dialog = openDialog(`Preview of ${weekdayAndDate(date)}`, note, ...content);
  dialog.classList.add('tall');
}

/**
 * @param {string} language
 * @param {(word: string) => Promise<string | undefined>} play Returns why the word did not count.
 */
export function guessForm(language, play) {
  const form = new TextForm({
    name: 'guess',
    label: messages.define.yourGuess,
    action: messages.define.guess,
    attributes: { lang: language },
    async onSubmit(word) {
      const refusal = await play(word);
      if (refusal) form.notice.say(`${capitalized(refusal)}.`, 'bad');
      else form.input.value = '';
    },
  });
  return form;
}
