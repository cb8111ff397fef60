// The words that players try and the dictionary refuses.

import { h } from '../../core/dom.js';
import { card } from '../../ui/widgets.js';
import { plural } from '../format.js';
import { request } from '../requests.js';
import { refresh } from '../shell/router.js';
import { actionButton } from '../ui/actions.js';
import { languageChoice } from '../ui/language-choice.js';
import { list, listRow } from '../ui/layout.js';

/** @type {Record<string, string>} */
const PLACES = {
  define: 'Define',
  challenge: 'the Challenge',
  duel: 'duels',
  doantu: 'endless Đoán từ and rooms',
  'doantu-daily': 'the daily Đoán từ',
  semantle: 'endless Semantle and rooms',
  'semantle-daily': 'the daily Semantle',
};

/** @param {Api.Schemas['dictionary.WordReach']} reach */
function describe({ word, now, later, needsLike }) {
  /**
   * @param {string} start
   * @param {string[]} games
   */
  const sentence = (start, games) =>
    games.length ? ` ${start} ${games.map((game) => PLACES[game] ?? game).join(', ')}.` : '';
  return (
    `“${word}” is allowed.` +
    sentence('It counts now in', now) +
    sentence('It counts from tomorrow in', later) +
    sentence('It needs a known word’s meaning for', needsLike)
  );
}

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
      /** @type {Api.Schemas['dictionary.SetWordRulesResponse']} */
      const { reach } = await request('POST', '/words/allowed', body);
      await refresh(reach.map(describe).join(' '));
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
