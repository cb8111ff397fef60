// The Daily Challenge: resumes the player's game, or shows its recap.

import { call, withQuery } from '../core/api.js';
import { h } from '../core/dom.js';
import { keepFresh } from '../core/freshness.js';
import { messages } from '../core/language.js';
import { reportMove } from '../core/play-events.js';
import { navigate, refresh } from '../core/router.js';
import { info, now } from '../core/session.js';
import { rememberWordLanguage, wordLanguage, wordLanguageOptions } from '../core/word-language.js';
import { dayNotice } from '../daily/day-notice.js';
import { lateStage } from '../daily/late-stage.js';
import { snakeRules } from '../snake/rules.js';
import { gameHeader } from '../ui/game-header.js';
import { showStage } from '../ui/stage.js';
import { dropdown } from '../ui/widgets.js';
import { bestWordsCard } from './best-words.js';
import { detailOf } from './detail.js';
import { playing } from './playing.js';
import { remindersOf } from './reminders.js';
import {
  GAMES_PATH,
  challengeIdOf,
  challengePath,
  loadChallenge,
  loadGames,
  resume,
  wordsOf,
} from './requests.js';

const lateRecap = lateStage(() => import('./recap.js'));

/** @param {URLSearchParams} params */
function pathOf(params) {
  const language = params.get('language') ?? wordLanguage();
  const date = params.get('date');
  const id = date ? challengeIdOf(date, language) : params.get('id');
  return id ? challengePath(id) : withQuery('/api/challenge/today', { language });
}

/** @param {URLSearchParams} params */
export const publicRequests = (params) => [pathOf(params)];
export const firstRequests = () => [GAMES_PATH];

/** @param {PageContext} context */
export async function render(context) {
  const { params, signal } = context;
  /** @type {[Api.Challenge, Api.ChallengeGame[]]} */
  const [challenge, games] = await Promise.all([call('GET', pathOf(params)), loadGames()]);
  const reminders = remindersOf(
    games.filter(({ challengeId }) => challengeId !== challenge.challengeId),
  );
  let game = await resume(challenge);
  let isOver = Boolean(challenge.entry || challenge.isOver) || game.over;
  if (isOver) await lateRecap.preload();
  const day = dayNotice(challenge, '/challenge', reminders);
  const bestWords = bestWordsCard(challenge, games);
  const stage = h(
    'div',
    {},
    isOver ? drawRecap(true) : playing(challenge, game, bestWords, onMove),
  );

  /**
   * @param {Api.Replay} next
   * @param {boolean} hasEnded
   */
  function onMove(next, hasEnded) {
    const before = { moves: game.plays.length, isOver };
    reportMove(before, { moves: next.plays.length, isOver: hasEnded }, detailOf(challenge, next));
    game = next;
    isOver = hasEnded;
    drawDay();
    lateRecap.preload();
    if (isOver) showStage(stage, drawRecap(false));
  }

  /** @param {boolean} isRevisit */
  function drawRecap(isRevisit) {
    return lateRecap.show(
      ({ recap }) => recap({ challenge, game, bestWords, isRevisit, signal }),
      signal,
    );
  }

  function drawDay() {
    const isRanked = now() < challenge.closesAt || Boolean(challenge.entry);
    day.draw({ isRanked, hasMovesLeft: !isOver });
  }

  /** @param {Api.Challenge} fresh */
  function hasChangedElsewhere(fresh) {
    if (fresh.entry) return !challenge.entry;
    // It may be older than the reply to the last word, and so lack that word.
    const shown = wordsOf(game);
    if (fresh.progress?.some((word, index) => word !== shown[index])) return true;
    return Boolean(fresh.isOver) && !isOver && !game.over;
  }

  async function update() {
    const fresh = await loadChallenge(challenge.challengeId);
    if (signal.aborted) return;
    if (!params.has('id') && !params.has('date')) {
      const hasBegun = Boolean(fresh.entry ?? fresh.progress?.length) || game.plays.length > 0;
      await day.passMidnight(hasBegun, `/challenge?id=${challenge.challengeId}`);
      if (signal.aborted) return;
    }
    const isReminderOld = reminders.some(({ until = Infinity }) => until <= now());
    if (hasChangedElsewhere(fresh) || isReminderOld) await refresh();
    else drawDay();
  }

  drawDay();
  keepFresh(signal, update, day.changesAt);
  const header = gameHeader(context, {
    game: 'challenge',
    subtitle: day.subtitle,
    ...snakeRules(
      challenge.language,
      `${messages.challenge.goal} ${messages.challenge.parRule}`,
      challenge.board,
    ),
    tools: wordLanguageOptions().length > 1 ? languagePicker(challenge) : undefined,
  });
  return h('div', { class: 'page' }, header, day.banners, stage);
}

/** @param {Api.Challenge} challenge */
function languagePicker({ language, date }) {
  return dropdown(messages.common.wordLanguage, wordLanguageOptions(), language, (chosen) => {
    rememberWordLanguage(chosen);
    navigate(date === info.today ? '/challenge' : `/challenge?id=${challengeIdOf(date, chosen)}`);
  });
}
