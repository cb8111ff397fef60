// The Daily Challenge: resumes a saved game, or shows its recap.

import { h } from '../core/dom.js';
import { catchUp, keepFresh } from '../core/freshness.js';
import { messages } from '../core/language.js';
import { navigate, refresh } from '../core/router.js';
import { info, now } from '../core/session.js';
import { onChangeInOtherTab } from '../core/storage.js';
import { rememberWordLanguage, wordLanguage, wordLanguageOptions } from '../core/word-language.js';
import { dayNotice } from '../daily/day-notice.js';
import { lateStage } from '../daily/late-stage.js';
import { snakeRules } from '../snake/rules.js';
import { gameHeader } from '../ui/game-header.js';
import { showStage } from '../ui/stage.js';
import { dropdown } from '../ui/widgets.js';
import { playing } from './playing.js';
import { loadReminders } from './reminders.js';
import { challengeIdOf, loadChallenge, wordsOf } from './requests.js';
import { isSaveBehind, resume } from './resume.js';
import { loadSave, saveKey, updateSave } from './saves.js';

const lateRecap = lateStage(() => import('./recap.js'));

/** @param {PageContext} context */
export async function render(context) {
  const { params, signal } = context;
  const language = params.get('language') ?? wordLanguage();
  const id = params.get('id') ?? challengeIdOf(info.today, language);
  const [challenge, reminders] = await Promise.all([loadChallenge(id), loadReminders(id)]);
  let game = await resume(challenge);
  let isOver = Boolean(challenge.entry) || game.over || loadSave(challenge).ended;
  if (isOver) await lateRecap.preload();
  const day = dayNotice(challenge, '/challenge', reminders);
  const stage = h('div', {}, isOver ? drawRecap(true) : playing(challenge, game, onMove));

  /**
   * @param {Api.Replay} next
   * @param {boolean} hasEnded
   */
  function onMove(next, hasEnded) {
    game = next;
    isOver = hasEnded;
    drawDay();
    lateRecap.preload();
    if (isOver) showStage(stage, drawRecap(false));
  }

  /** @param {boolean} isRevisit */
  function drawRecap(isRevisit) {
    return lateRecap.show(({ recap }) => recap({ challenge, game, isRevisit, signal }), signal);
  }

  function drawDay() {
    const isRanked = now() < challenge.closesAt || Boolean(challenge.entry);
    day.draw({ isRanked, hasMovesLeft: !isOver });
    silenceReminder(challenge);
  }

  /** @param {Api.Challenge} fresh */
  function hasChangedElsewhere(fresh) {
    const { words, ended } = loadSave(challenge);
    if (fresh.entry) return !challenge.entry;
    if (isSaveBehind(fresh)) return true;
    return String(words) !== String(wordsOf(game)) || (ended && !isOver && !game.over);
  }

  async function update() {
    const fresh = await loadChallenge(challenge.challengeId);
    if (signal.aborted) return;
    if (!params.has('id')) {
      const hasBegun =
        Boolean(fresh.entry ?? fresh.progress) || loadSave(challenge).words.length > 0;
      await day.passMidnight(hasBegun, `/challenge?id=${challenge.challengeId}`);
      if (signal.aborted) return;
    }
    const isReminderOld = reminders.some(({ until = Infinity }) => until <= now());
    if (hasChangedElsewhere(fresh) || isReminderOld) await refresh();
    else drawDay();
  }

  drawDay();
  keepFresh(signal, update, day.changesAt);
  // If this fails, the next word finds the save changed and catches up then.
  onChangeInOtherTab(saveKey(challenge), signal, () => catchUp().catch(() => {}));
  const header = gameHeader(context, {
    game: 'challenge',
    subtitle: day.subtitle,
    ...snakeRules(challenge.language, messages.challenge.goal, challenge.board),
    tools: info.languages.length > 1 ? languagePicker(challenge) : undefined,
  });
  return h('div', { class: 'page' }, header, day.banners, stage);
}

/**
 * Once the page has shown that a game was submitted, or that its day has closed.
 * @param {Api.Challenge} challenge
 */
function silenceReminder(challenge) {
  const { words, sent, savedAt, closesAt } = loadSave(challenge);
  if (words.length === 0 || sent) return;
  if (challenge.entry) updateSave(challenge, { sent: true });
  else if (savedAt < closesAt && closesAt <= now() && !document.hidden) updateSave(challenge, {});
}

/** @param {Api.Challenge} challenge */
function languagePicker({ language, date }) {
  return dropdown(messages.common.wordLanguage, wordLanguageOptions(), language, (chosen) => {
    rememberWordLanguage(chosen);
    navigate(date === info.today ? '/challenge' : `/challenge?id=${challengeIdOf(date, chosen)}`);
  });
}
