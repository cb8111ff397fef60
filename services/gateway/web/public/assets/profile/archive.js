// Every past day since the server's first, to play or to look back at.

import { withQuery } from '../core/api.js';
import { decorative, fill, h, screenReaderOnly } from '../core/dom.js';
import { formatDate, messages } from '../core/language.js';
import { callAsPlayer, info } from '../core/session.js';
import { offers } from '../core/site.js';
import { wordLanguage } from '../core/word-language.js';
import { challengeIdOf, loadGames } from '../challenge/requests.js';
import { Notice } from '../ui/notice.js';
import { button, card } from '../ui/widgets.js';

const DAYS_AT_FIRST = 7;
const DAYS_A_STEP = 30;

/** @typedef {Api.Day & { challenge?: Api.ChallengeGame }} PastDay */

/** @returns {Promise<PastDay[]>} */
export async function loadDays(before = info.today) {
  /** @type {Api.DayList} */
  const page = await callAsPlayer('GET', withQuery('/api/define/days', { before }));
  const oldest = page.days.at(-1);
  const games = oldest && offers('challenge') ? await loadGames(oldest.date) : [];
  return page.days.map((day) => {
    const played = games.filter(({ date }) => date === day.date);
    const challenge = played.find(({ language }) => language === wordLanguage()) ?? played.at(0);
    return { ...day, challenge };
  });
}

/** @param {PastDay[]} days Newest first. */
export function archiveCard(days) {
  const list = h('ul', { class: 'rows archive' });
  const notice = new Notice();
  const older = button(messages.profile.older, () => notice.attempt(showOlder), 'quiet');
  let shown = DAYS_AT_FIRST;

  async function showOlder() {
    if (days.length <= shown + DAYS_A_STEP) {
      days = [...days, ...(await loadDays(days[days.length - 1].date))];
    }
    shown += DAYS_A_STEP;
    draw();
  }

  function draw() {
    fill(list, days.slice(0, shown).map(row));
    older.hidden = days.length <= shown;
  }

  draw();
  return card(
    messages.daily.archive,
    h(
      'p',
      { class: 'muted' },
      days.length > 0 ? messages.profile.archiveIntro : messages.profile.archiveEmpty,
    ),
    list,
    older,
    notice.element,
  );
}

/** @param {PastDay} day */
function row(day) {
  const { date, status, challenge } = day;
  return h(
    'li',
    {},
    h('span', { class: 'grow' }, formatDate(date, { dateStyle: 'medium' })),
    h('a', { href: `/define?date=${date}` }, messages.define.name),
    offers('challenge') &&
      h(
        'a',
        { href: `/challenge?id=${challenge?.challengeId ?? challengeIdOf(date, wordLanguage())}` },
        messages.challenge.name,
      ),
    (status || challenge) && results(day),
  );
}

/** @param {PastDay} day */
function results({ status, guesses, challenge }) {
  const result = status && { won: `✓ ${guesses}/6`, lost: '✕', playing: '…' }[status];
  const state = status && { won: 'correct', lost: 'wrong', playing: 'passed' }[status];
  return h(
    'p',
    { class: 'day-results' },
    status &&
      h(
        'span',
        { class: 'chip', 'data-state': state },
        decorative('📖'),
        screenReaderOnly(messages.profile.statuses[status]),
        result,
      ),
    challenge &&
      h(
        'span',
        { class: 'chip' },
        decorative('🐍'),
        screenReaderOnly(messages.challenge.name),
        challenge.isOver ? messages.snake.points(challenge.score) : '…',
      ),
  );
}
