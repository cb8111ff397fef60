// The Daily Challenge: resumes a saved game, or shows its recap.

import { failedWith } from '../core/api.js';
import { fill, focusWithin, h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { navigate, refresh } from '../core/router.js';
import { info, now } from '../core/session.js';
import { forget, onChangeInOtherTab } from '../core/storage.js';
import { rememberWordLanguage, wordLanguage, wordLanguageOptions } from '../core/word-language.js';
import { exampleFigure } from '../snake/widgets.js';
import { daySubtitle, gameHeader } from '../ui/game-header.js';
import { dropdown } from '../ui/widgets.js';
import { playing } from './playing.js';
import { recap } from './recap.js';
import { unsentReminders } from './reminders.js';
import { challengeIdOf, loadChallenge, replay } from './requests.js';
import { loadSave, saveKey, updateSave } from './saves.js';

/** @param {PageContext} context */
export async function render(context) {
  const { params, signal } = context;
  const language = params.get('language') ?? wordLanguage();
  const challenge = await loadChallenge(params.get('id') ?? challengeIdOf(info.today, language));
  const game = await resume(challenge);
  const saved = loadSave(challenge);
  if (challenge.entry && saved.words.length > 0 && !saved.sent) {
    updateSave(challenge, { sent: true });
  }
  onChangeInOtherTab(saveKey(challenge), signal, refresh);

  const stage = h('div');
  const end = (/** @type {Api.Replay} */ last) =>
    focusWithin(fill(stage, recap({ challenge, game: last, isRevisit: false, signal })));
  const isOver = challenge.entry || game.over || saved.ended;
  fill(
    stage,
    isOver ? recap({ challenge, game, isRevisit: true, signal }) : playing(challenge, game, end),
  );

  const header = gameHeader(context, {
    game: 'challenge',
    subtitle: daySubtitle(challenge.date, challenge.closesAt > now() || Boolean(challenge.entry)),
    rules: [...messages.snake.rules, messages.challenge.goal],
    figure: exampleFigure,
    tools: info.languages.length > 1 ? languagePicker(challenge) : undefined,
  });
  return h('div', { class: 'page' }, header, unsentReminders(challenge.challengeId), stage);
}

/**
 * The entry wins over the browser's copy, which may be from another try on another device.
 * @param {Api.Challenge} challenge
 */
async function resume(challenge) {
  try {
    return await replay(challenge, challenge.entry?.wordHistory ?? loadSave(challenge).words);
  } catch (error) {
    if (!failedWith(error, 'invalid_submission')) throw error;
    // A save that is no legal game would otherwise block the page all day.
    forget(saveKey(challenge));
    return replay(challenge, []);
  }
}

/** @param {Api.Challenge} challenge */
function languagePicker({ language, date }) {
  return dropdown(messages.common.wordLanguage, wordLanguageOptions(), language, (chosen) => {
    rememberWordLanguage(chosen);
    navigate(date === info.today ? '/challenge' : `/challenge?id=${challengeIdOf(date, chosen)}`);
  });
}
