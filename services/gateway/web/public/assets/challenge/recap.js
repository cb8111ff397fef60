// The one ending of a Daily Challenge, straight after the game and on every revisit.

import { failedWith } from '../core/api.js';
import { fill, focusWithin, h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { refresh } from '../core/router.js';
import { callAsPlayer, now } from '../core/session.js';
import { childController } from '../core/signals.js';
import { load, save } from '../core/storage.js';
import { topCard } from '../leaderboards/live.js';
import { openReplay } from '../leaderboards/replay.js';
import { BoardView } from '../snake/board.js';
import { playList } from '../snake/widgets.js';
import { nextPuzzle } from '../ui/countdown.js';
import { openDialog } from '../ui/dialog.js';
import { shareButton } from '../ui/share.js';
import { TextForm } from '../ui/text-form.js';
import { button, figures } from '../ui/widgets.js';
import { wordsOf } from './requests.js';
import { loadSave, updateSave } from './saves.js';

/** Screen readers only announce a region that changes after it has joined the page. */
const LIVE_REGION_SETTLES_MS = 100;

/**
 * @param {object} options
 * @param {Api.Challenge} options.challenge
 * @param {Api.Replay} options.game
 * @param {boolean} options.isRevisit
 * @param {AbortSignal} options.signal
 */
export function recap({ challenge, game, isRevisit, signal }) {
  const { challengeId, language, date } = challenge;
  let { entry } = challenge;
  let isOpen = challenge.closesAt > now();
  let streamController = new AbortController();
  const heading = h('div', {
    class: 'recap-heading',
    'aria-live': 'polite',
    'aria-atomic': 'true',
  });
  const panel = h('div', { class: 'stack' });

  function drawHeading() {
    const title = isRevisit
      ? messages.challenge.revisited
      : game.lives > 0
        ? messages.challenge.finished
        : messages.challenge.outOfLives;
    const ranked = entry?.rank ? messages.challenge.ranked(entry.initials, entry.rank) : '';
    const standing = entry
      ? ranked
      : isOpen
        ? messages.challenge.unsent
        : messages.challenge.closed;
    fill(
      heading,
      h('h2', {}, title),
      h(
        'p',
        { class: 'muted' },
        `${messages.challenge.scored(game.score, game.plays.length)} ${standing}`,
      ),
    );
  }

  function drawPanel() {
    // The board's stream is opened anew, since submitting may have made the player that it should
    // mark.
    streamController.abort();
    streamController = childController(signal);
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
    const attributes = {
      class: 'initials',
      value,
      autocapitalize: 'characters',
      'data-first-focus': true,
    };
    const form = new TextForm({
      label: messages.challenge.initials,
      action: messages.challenge.submit,
      onSubmit: submit,
      attributes,
    });
    form.button.classList.add('primary');
    return h(
      'div',
      { class: 'card centred' },
      h('p', {}, messages.challenge.invitation),
      form.element,
      button(messages.challenge.skip, () => setSkipped(true), 'quiet'),
    );
  }

  /** @param {string} typed */
  async function submit(typed) {
    const initials = upperCase(typed);
    const wordHistory = wordsOf(game);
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
      if (failedWith(error, 'already_submitted')) {
        return refresh().then(() =>
          openDialog(messages.challenge.name, h('p', {}, messages.challenge.firstStands)),
        );
      }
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
        figures(
          [messages.snake.score, game.score],
          [messages.challenge.rank, entry?.rank ? `#${entry.rank}` : '–'],
          [messages.challenge.apples, apples],
        ),
        canSubmit &&
          button(messages.challenge.submitLater, () => setSkipped(false), 'primary wide'),
        h(
          'div',
          { class: 'actions' },
          shareButton(game.shareText, messages.common.share, canSubmit ? '' : 'primary'),
          button(messages.challenge.replay, () =>
            openReplay({ replay: game, language, name: entry?.initials }),
          ),
        ),
        h('a', { href: `/duel?ai=normal&language=${language}` }, messages.challenge.practice),
        nextPuzzle(challenge.nextAt, '/challenge'),
      ),
      topCard(
        challenge.leaderboardId,
        `/leaderboards?game=challenge&language=${language}&date=${date}`,
        streamController.signal,
      ),
      playList(game.plays, language),
    ];
  }

  drawPanel();
  setTimeout(drawHeading, LIVE_REGION_SETTLES_MS);
  const playArea = h('div', { class: 'play-area' }, new BoardView(game.board).element);
  return h(
    'div',
    { class: 'arena recap' },
    h('div', { class: 'status' }, heading),
    playArea,
    h('div', { class: 'aside' }, panel),
  );
}

/**
 * Leaves alone a letter such as ß, whose capital is two letters.
 * @param {string} typed
 */
function upperCase(typed) {
  return [...typed]
    .map((letter) =>
      letter.toUpperCase().length === letter.length ? letter.toUpperCase() : letter,
    )
    .join('');
}
