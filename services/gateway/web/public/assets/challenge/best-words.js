// The best words of a day that has closed: yesterday's beside today's game, and a past day's own.

import { call, withQuery } from '../core/api.js';
import { addDays } from '../core/dates.js';
import { fill, h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { info } from '../core/session.js';
import { boardPath } from '../leaderboards/rows.js';
import { challengeIdOf, loadRecap } from './requests.js';

const WORDS_SHOWN = 3;

/**
 * Stays hidden when there are none to show, or they cannot be loaded.
 * @param {Api.Challenge} challenge
 * @param {Api.ChallengeGame[]} games The player's, since yesterday.
 */
export function bestWordsCard({ challengeId, date, language, number, entry }, games) {
  const element = h('section', { class: 'card', hidden: true });
  const words = messages.challenge;

  /**
   * @param {string} title
   * @param {Api.Recap} recap
   * @param {string} [playedBy] If not by the player.
   */
  function draw(title, { bestPlays, replay }, playedBy) {
    const turns = bestPlays.map((best, index) => ({ best, played: replay.plays[index], index }));
    const rows = turns
      .sort((first, second) => second.best.points - first.best.points)
      .filter(
        ({ best }, place) => turns.findIndex((turn) => turn.best.word === best.word) === place,
      )
      .slice(0, WORDS_SHOWN)
      .map(({ best, played, index }) =>
        h(
          'li',
          {},
          h(
            'p',
            { class: 'spread' },
            h('b', { lang: language }, best.word),
            h('b', { class: 'total' }, `+${best.points}`),
          ),
          played &&
            h('small', { class: 'muted' }, words.playedInstead(index + 1, played, playedBy)),
        ),
      );
    fill(element, h('h2', {}, title), h('ol', { class: 'best-words' }, rows));
    element.hidden = rows.length === 0;
  }

  /** The player's own game, or else the winner's. */
  async function drawYesterday() {
    const yesterday = addDays(date, -1);
    const id = challengeIdOf(yesterday, language);
    if (games.some((game) => game.challengeId === id && game.isSubmitted)) {
      return draw(words.yesterdaysBest, await loadRecap(id, undefined));
    }
    const board = boardPath({ id: `challenge.${language}.${yesterday}` });
    /** @type {Api.Page} */
    const { entries } = await call('GET', withQuery(board, { limit: 1 }));
    const [winner] = entries;
    if (winner) draw(words.yesterdaysBest, await loadRecap(id, winner.entryId), winner.name);
  }

  async function load() {
    if (date === info.today && number > 1) await drawYesterday();
    else if (date < info.today && entry) {
      draw(words.daysBest, await loadRecap(challengeId, undefined));
    }
  }

  load().catch(() => {});
  return element;
}
