// The words that players try and the dictionary refuses.

import { h } from '../../core/dom.js';
import { card } from '../../ui/widgets.js';
import { plural } from '../format.js';
import { request } from '../requests.js';
import { refresh } from '../shell/router.js';
import { actionButton } from '../ui/actions.js';
import { languageChoice } from '../ui/language-choice.js';
import { list, listRow } from '../ui/layout.js';

/** @param {URLSearchParams} params */
export async function unknownWordsCard(params) {
  const { language, element: languages } = languageChoice(params);
  /** @type {import('../types.js').UnknownWords} */
  const { words } = await request('GET', `/stats/unknown-words?language=${language}`);

  /** @param {string} word */
  async function allow(word) {
    await request('POST', '/words/allowed', { language, words: [word] });
    await refresh(`“${word}” is allowed from tomorrow.`);
  }

  const rows = words.map(({ word, count }) =>
    listRow({
      title: h('span', { lang: language }, word),
      chips: h('span', { class: 'help' }, plural(count, 'time')),
      buttons: actionButton('Allow', () => allow(word), { about: word }),
    }),
  );
  return card(
    'Unknown words',
    h(
      'div',
      { class: 'spread' },
      h('p', { class: 'help' }, 'Most often refused. An allowed word counts from tomorrow.'),
      languages,
    ),
    list('Refused words', rows, 'No word has been refused.'),
  );
}
