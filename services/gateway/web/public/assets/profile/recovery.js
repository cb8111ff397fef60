// The recovery code: make one, use one, and shut out whoever else may have one.

import { Failure, call, randomId } from '../core/api.js';
import { fill, h, reveal } from '../core/dom.js';
import { catchUp } from '../core/freshness.js';
import { messages } from '../core/language.js';
import { navigate } from '../core/router.js';
import { callAsPlayer, keepSession, signOutOthers } from '../core/session.js';
import { onChangeInOtherTab, save } from '../core/storage.js';
import { initData } from '../core/telegram.js';
import { confirmed } from '../ui/dialog.js';
import { Notice } from '../ui/notice.js';
import { copyButton } from '../ui/share.js';
import { TextForm } from '../ui/text-form.js';
import { showToast } from '../ui/toast.js';
import { button, card } from '../ui/widgets.js';

/** Tells other tabs that the code on their screen no longer works. */
const CODE_CHANGE_KEY = 'recoveryCodeChange';

/**
 * @param {Api.Profile} profile
 * @param {AbortSignal} signal
 */
export function recoveryCard({ hasRecoveryCode }, signal) {
  const issued = h('div', { class: 'issued', role: 'status' });
  const notice = new Notice();
  const issueButton = button('', askToIssue);

  async function askToIssue() {
    if (hasRecoveryCode && !(await confirmed(messages.profile.replaceQuestion))) return;
    await notice.attempt(issue);
  }

  /** Before the request, since the old code dies even if the reply is lost. */
  function hideCode() {
    fill(issued);
    save(CODE_CHANGE_KEY, randomId());
  }

  async function issue() {
    hideCode();
    /** @type {Promise<Api.Code>} */
    const request = callAsPlayer('POST', '/api/players/me/recovery-code');
    const { code } = await request.catch((error) => {
      const isUncertain = hasRecoveryCode && error instanceof Failure && error.isTransient;
      throw isUncertain ? new Failure(0, { error: 'code_unconfirmed' }) : error;
    });
    setHasCode(true);
    fill(
      issued,
      h('code', {}, code),
      h('p', { class: 'muted' }, messages.profile.codeWarning),
      copyButton(code),
    );
    reveal(issued);
  }

  /** @param {boolean} hasCode */
  function setHasCode(hasCode) {
    hasRecoveryCode = hasCode;
    issueButton.textContent = hasCode ? messages.profile.replaceCode : messages.profile.makeCode;
  }

  setHasCode(hasRecoveryCode);
  onChangeInOtherTab(CODE_CHANGE_KEY, signal, () => fill(issued));
  return card(
    messages.profile.recovery,
    h('p', { class: 'muted' }, messages.profile.recoveryIntro),
    issueButton,
    issued,
    notice.element,
    // In Telegram the account decides who plays.
    !initData && restoreForm(),
    signOutOthersControl(hideCode),
  );
}

/** @param {() => void} onStart */
function signOutOthersControl(onStart) {
  const notice = new Notice();

  async function run() {
    onStart();
    await signOutOthers();
    await navigate('/profile?show=recovery');
    showToast(messages.profile.othersSignedOut);
  }

  async function ask() {
    if (await confirmed(messages.profile.signOutOthersQuestion)) await notice.attempt(run);
  }

  return [button(messages.profile.signOutOthers, ask, 'quiet'), notice.element];
}

function restoreForm() {
  return new TextForm({
    name: 'recovery',
    label: messages.profile.haveCode,
    action: messages.profile.restore,
    onSubmit: restore,
  }).element;
}

/** @param {string} code */
async function restore(code) {
  // The warning must be about the player who would really be left.
  if (!(await catchUp())) return;
  if ((await hasAnythingToLose()) && !(await confirmed(messages.profile.restoreQuestion))) return;
  /** @type {Api.Session} */
  const session = await call('POST', '/api/players/recover', { code });
  await keepSession(session);
  await navigate('/profile');
  showToast(messages.profile.restored(session.name));
}

/** The export holds all that the server keeps of a player, unfinished games included. */
async function hasAnythingToLose() {
  /** @type {Api.Export} */
  const { profile, stats, defineGames, puzzleGames, noitu, ...lists } = await call(
    'GET',
    '/api/players/me/export',
  );
  return (
    profile.hasChosenName ||
    profile.isMember ||
    stats.doantu.played + stats.semantle.played > 0 ||
    stats.doantuDaily.days.length + stats.semantleDaily.days.length > 0 ||
    defineGames.some((game) => game.guesses.length > 0) ||
    Object.values(puzzleGames).some(({ plays, made }) => plays.length + made.length > 0) ||
    Object.values({ ...lists, ...noitu }).some((list) => list.length > 0)
  );
}
