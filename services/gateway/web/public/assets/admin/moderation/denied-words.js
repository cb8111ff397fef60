// Words that the games refuse.

import { h } from '../../core/dom.js';
import { formatDate } from '../../core/language.js';
import { openDialog } from '../../ui/dialog.js';
import { capitalized, plural, splitList } from '../format.js';
import { request } from '../requests.js';
import { refresh } from '../shell/router.js';
import { actionButton } from '../ui/actions.js';
import { field, textInput } from '../ui/fields.js';
import { form } from '../ui/form.js';
import { languageChoice } from '../ui/language-choice.js';
import { callout, list, listRow, page } from '../ui/layout.js';

/** @param {URLSearchParams} params */
export async function render(params) {
  const { language, element: languages } = languageChoice(params);
  /** @type {import('../types.js').WordRules} */
  const { rules } = await request('GET', `/words/denied?language=${language}`);
  const input = textInput('words', { required: true, lang: language, placeholder: 'one, another' });

  async function deny() {
    const words = splitList(input.value);
    /** @type {Api.Schemas['dictionary.SetWordRulesResponse']} */
    const { warnings } = await request('POST', '/words/denied', { language, words });
    await refresh(`${plural(words.length, 'word is', 'words are')} denied from tomorrow.`);
    if (warnings.length === 0) return;
    // A toast would be gone before several days could be noted.
    const lines = warnings.map((warning) => h('p', {}, capitalized(warning)));
    openDialog('This changes the calendar', callout('warning', lines));
  }

  /** @param {string} word */
  async function lift(word) {
    await request('POST', '/words/denied/lift', { language, words: [word] });
    await refresh(`“${word}” can be played again from tomorrow.`);
  }

  const rows = rules
    .filter((rule) => !rule.allowed)
    .map(({ word, fromDate }) =>
      listRow({
        title: h('span', { lang: language }, word),
        lines: [`From ${formatDate(fromDate)}`],
        buttons: actionButton('Lift', () => lift(word), { about: word }),
      }),
    );
  return page(
    {
      title: 'Denied words',
      intro: 'No game takes a denied word. A change starts tomorrow, so that today stays fair.',
      tools: languages,
    },
    h(
      'div',
      { class: 'card' },
      form([field('Words to deny', input)], 'Deny', deny, 'inline-form'),
      list('Denied words', rows, 'No word is denied in this language.'),
    ),
  );
}
