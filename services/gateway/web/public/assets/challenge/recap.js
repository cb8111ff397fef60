// The one ending of a Daily Challenge, straight after the game and on every revisit.

import { failedWith } from '../core/api.js';
import { fill, focusWithin, h } from '../core/dom.js';
import { refresh } from '../core/router.js';
import { callAsPlayer, now } from '../core/session.js';
import { load, save } from '../core/storage.js';
import { topCard } from '../leaderboards/live.js';
import { openReplay } from '../leaderboards/replay.js';
import { BoardView } from '../snake/board.js';
import { playList } from '../snake/pieces.js';
import { text as snake } from '../snake/text.js';
import { nextPuzzle } from '../ui/countdown.js';
import { openDialog } from '../ui/dialog.js';
import { shareButton } from '../ui/share.js';
import { TextForm } from '../ui/text-form.js';
import { text as common } from '../ui/text.js';
import { button, figures } from '../ui/widgets.js';
import { wordsOf } from './requests.js';
import { loadSave, updateSave } from './saves.js';
import { text } from './text.js';

/** Screen readers only announce a region that changes after it has joined the page. */
const LIVE_REGION_SETTLES_MS = 100;

/** @param {{ challenge: Api.Challenge, game: Api.Replay, isRevisit: boolean, signal: AbortSignal }} options */
export function recap({ challenge, game, isRevisit, signal }) {
  const { challengeId, language, date } = challenge;
  let { entry } = challenge;
  let isOpen = challenge.closesAt > now();
  let watching = new AbortController();
  const heading = h('div', { class: 'recap-heading', 'aria-live': 'polite', 'aria-atomic': 'true' });
  const panel = h('div', { class: 'stack' });

  function drawHeading() {
    const title = isRevisit ? text.revisited : game.lives > 0 ? text.finished : text.outOfLives;
    const ranked = entry?.rank ? text.ranked(entry.initials, entry.rank) : '';
    const standing = entry ? ranked : isOpen ? text.unsent : text.closed;
    fill(
      heading,
      h('h2', {}, title),
      h('p', { class: 'muted' }, `${text.scored(game.score, game.plays.length)} ${standing}`),
    );
  }

  function drawPanel() {
    // The board's stream is opened anew, since submitting may have made the player that it should mark.
    watching.abort();
    watching = new AbortController();
    const asksForInitials = isOpen && !entry && !loadSave(challenge).skipped;
    return fill(panel, asksForInitials ? initialsForm() : results());
  }

  /** @param {boolean} skipped */
  function setSkipped(skipped) {
    updateSave(challenge, { skipped });
    drawPanel()
      .querySelector(skipped ? 'button' : 'input')
      ?.focus();
  }

  function initialsForm() {
    const value = String(load('initials') ?? '');
    const attributes = { class: 'initials', value, autocapitalize: 'characters', 'data-first-focus': true };
    const form = new TextForm({ label: text.initials, action: text.submit, onSubmit: submit, attributes });
    form.button.classList.add('primary');
    return h(
      'div',
      { class: 'card centred' },
      h('p', {}, text.invitation),
      form.element,
      button(text.skip, () => setSkipped(true), 'quiet'),
    );
  }

  /** @param {string} typed */
  async function submit(typed) {
    const [initials, wordHistory] = [upperCase(typed), wordsOf(game)];
    try {
      /** @type {Api.Submitted} */
      const reply = await callAsPlayer('POST', '/api/challenge/submit', {
        challengeId,
        language,
        wordHistory,
        initials,
        clientScore: game.score,
      });
      entry = { ...reply, initials, wordHistory, submittedAt: now() };
      updateSave(challenge, { sent: true });
      save('initials', initials);
    } catch (error) {
      if (failedWith(error, 'already_submitted'))
        return refresh().then(() => openDialog(common.games.challenge, h('p', {}, text.firstStands)));
      if (!failedWith(error, 'challenge_closed')) throw error;
      isOpen = false;
    }
    drawHeading();
    focusWithin(drawPanel());
    return undefined;
  }

  function results() {
    const apples = game.plays.reduce((sum, play) => sum + play.apples, 0);
    const canSubmit = isOpen && !entry;
    return [
      h(
        'section',
        { class: 'card centred' },
        figures([snake.score, game.score], [text.rank, entry?.rank ? `#${entry.rank}` : '–'], [text.apples, apples]),
        canSubmit && button(text.submitLater, () => setSkipped(false), 'primary wide'),
        h(
          'div',
          { class: 'actions' },
          shareButton(game.shareText, common.share, canSubmit ? '' : 'primary'),
          button(text.replay, () => openReplay({ replay: game, language, name: entry?.initials })),
        ),
        h('a', { href: `/duel?ai=normal&language=${language}` }, text.practice),
        nextPuzzle(challenge.nextAt, '/challenge'),
      ),
      topCard(
        challenge.leaderboardId,
        `/leaderboards?game=challenge&language=${language}&date=${date}`,
        AbortSignal.any([signal, watching.signal]),
      ),
      playList(game.plays, language),
    ];
  }

  drawPanel();
  setTimeout(drawHeading, LIVE_REGION_SETTLES_MS);
  const table = h('div', { class: 'table' }, new BoardView(game.board).element);
  return h(
    'div',
    { class: 'arena recap' },
    h('div', { class: 'status' }, heading),
    table,
    h('div', { class: 'aside' }, panel),
  );
}

/**
 * Leaves alone a letter such as ß, whose capital is two letters.
 * @param {string} typed
 */
function upperCase(typed) {
  return [...typed]
    .map((letter) => (letter.toUpperCase().length === letter.length ? letter.toUpperCase() : letter))
    .join('');
}
