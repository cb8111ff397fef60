// The words that players try and the dictionary refuses.

import { h } from '../../core/dom.js';
import { card } from '../../ui/widgets.js';
import { describeReach } from '../dictionary/reach.js';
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

  const rows = words.map(({ word, count }) => {
    const like = h('input', {
      type: 'text',
      lang: language,
      placeholder: 'Means about the same as…',
      'aria-label': `A known word that means about the same as ${word}`,
    });
    const allow = async () => {
      const body = { language, words: [word], like: like.value.trim() || undefined };
      await refresh(describeReach(await request('POST', '/words/allowed', body)));
    };
    return listRow({
      title: h('span', { lang: language }, word),
      chips: h('span', { class: 'help' }, plural(count, 'time')),
      buttons: [like, actionButton('Allow', allow, { about: word })],
    });
  });
  return card(
    'Unknown words',
    h(
      'div',
      { class: 'spread' },
      h(
        'p',
        { class: 'help' },
        'Most often refused, in any game. For Đoán từ or Semantle, name a known word whose meaning it takes.',
      ),
      languages,
    ),
    list('Refused words', rows, 'No word has been refused.'),
  );
}
