// The one ending of a Daily Challenge, straight after the game and on every revisit.

import { failedWith } from '../core/api.js';
import { fill, h } from '../core/dom.js';
import { embed } from '../core/embed.js';
import { catchUp, keepFresh } from '../core/freshness.js';
import { formatMoment, messages } from '../core/language.js';
import { callAsPlayer, now } from '../core/session.js';
import { childController } from '../core/signals.js';
import { offers } from '../core/site.js';
import { namePrompt } from '../leaderboards/name-prompt.js';
import { openReplay } from '../leaderboards/replay.js';
import { standings } from '../leaderboards/standings.js';
import { recordedStreak } from '../leaderboards/streak.js';
import { withheldNote } from '../leaderboards/withheld.js';
import { nextGame } from '../routine/next-game.js';
import { BoardView } from '../snake/board.js';
import { playList } from '../snake/widgets.js';
import { celebrate } from '../ui/celebration.js';
import { nextPuzzle } from '../ui/countdown.js';
import { shareResultButton } from '../ui/share.js';
import { showStage } from '../ui/stage.js';
import { showToast } from '../ui/toast.js';
import { button, figures } from '../ui/widgets.js';
import { detailOf } from './detail.js';
import { initialsCard } from './initials.js';
import { againstPar, parMeter } from './par.js';
import { openPicture } from './picture.js';
import { loadRecap, wordsOf } from './requests.js';

/** Screen readers only announce a region that changes after it has joined the page. */
const LIVE_REGION_SETTLES_MS = 100;

/**
 * @param {object} options
 * @param {Api.Challenge} options.challenge Gains its `entry` when the score is submitted.
 * @param {Api.Replay} options.game
 * @param {HTMLElement} options.bestWords
 * @param {boolean} options.isRevisit
 * @param {AbortSignal} options.signal
 */
export function recap({ challenge, game, bestWords, isRevisit, signal }) {
  const { challengeId, language, date, closesAt } = challenge;
  let isOpen = now() < closesAt;
  let isSkipped = false;
  const result = againstPar(game.score, challenge.par);
  let panelController = childController(signal);
  const heading = h('div', {
    class: 'recap-heading',
    'aria-live': 'polite',
    'aria-atomic': 'true',
  });
  const rankFigure = h('span');
  const panel = h('div', { class: 'stack' });

  function drawStanding() {
    const rank = challenge.entry?.rank;
    const scored = messages.challenge.scored(game.score, game.plays.length);
    rankFigure.textContent = rank ? `#${rank}` : '–';
    fill(heading, h('h2', {}, title()), h('p', { class: 'muted' }, `${scored} ${standing()}`));
  }

  function title() {
    if (isRevisit) return messages.challenge.revisited;
    return game.lives > 0 ? messages.challenge.finished : messages.challenge.outOfLives;
  }

  function standing() {
    const { entry } = challenge;
    if (!entry) return isOpen ? messages.challenge.unsent : messages.challenge.closed;
    return entry.rank ? messages.challenge.ranked(entry.initials, entry.rank) : '';
  }

  /** @param {Api.Row[]} rows The board's, so that the page never shows two ranks. */
  function followRank(rows) {
    const rank = rows.find((row) => row.isMe)?.rank;
    if (!challenge.entry || !rank || rank === challenge.entry.rank) return;
    challenge.entry.rank = rank;
    drawStanding();
  }

  /** The board's stream is opened anew, since submitting may have made the player that it marks. */
  function panelContent() {
    panelController.abort();
    panelController = childController(signal);
    const asksForInitials = isOpen && !challenge.entry && !isSkipped;
    return asksForInitials ? initialsCard(closesAt, submit, () => setSkipped(true)) : results();
  }

  /** @param {boolean} skipped */
  function setSkipped(skipped) {
    isSkipped = skipped;
    showStage(panel, panelContent());
    panel.querySelector(skipped ? 'button' : 'input')?.focus();
  }

  /** @param {string} initials */
  async function submit(initials) {
    const wordHistory = wordsOf(game);
    const body = { challengeId, language, wordHistory, initials, clientScore: game.score };
    try {
      /** @type {Api.Submitted} */
      const reply = await callAsPlayer('POST', '/api/challenge/submit', body);
      challenge.entry = { ...reply, initials, wordHistory, submittedAt: now() };
    } catch (error) {
      // A history_conflict is stale, so the form catches up and explains it.
      if (!failedWith(error, 'already_submitted', 'challenge_closed')) throw error;
      await catchUp();
      const isClosed = failedWith(error, 'challenge_closed');
      showToast(isClosed ? messages.failures.challenge_closed : messages.challenge.firstStands);
      return;
    }
    drawStanding();
    showStage(panel, panelContent());
  }

  function noticeClosing() {
    if (!isOpen || now() < closesAt) return;
    isOpen = false;
    drawStanding();
    if (!challenge.entry) fill(panel, panelContent());
  }

  /** Once the day has closed, an entry's replay also has each turn's best word. */
  async function loadReplay() {
    const hasBestWords = challenge.entry && now() >= closesAt;
    return hasBestWords ? loadRecap(challengeId, undefined) : { replay: game };
  }

  function results() {
    const apples = game.plays.reduce((sum, play) => sum + play.apples, 0);
    const canSubmit = isOpen && !challenge.entry;
    const watchReplay = () => openReplay(loadReplay, language, challenge.entry?.initials);
    const href = `/leaderboards?game=challenge&language=${language}&date=${date}`;
    const board = { id: challenge.leaderboardId, closesAt, href, onRows: followRank };
    const { comparison, cards } = standings(board, { measure: 'score' }, panelController.signal);
    return [
      h(
        'section',
        { class: 'card centred' },
        figures(
          [messages.snake.score, game.score],
          [messages.challenge.rank, rankFigure],
          [messages.challenge.apples, apples],
        ),
        h(
          'div',
          { class: 'verdict' },
          comparison,
          challenge.entry && recordedStreak('challengeStreak'),
        ),
        withheldNote(
          ({ leaderboardId }) => leaderboardId === challenge.leaderboardId,
          panelController.signal,
        ),
        canSubmit &&
          button(messages.challenge.submitLater, () => setSkipped(false), 'primary wide'),
        canSubmit &&
          h('p', { class: 'muted footnote' }, messages.challenge.deadline(formatMoment(closesAt))),
        h(
          'div',
          { class: 'actions' },
          shareResultButton(
            shareText(),
            `/challenge?language=${language}`,
            canSubmit ? '' : 'primary',
            detailOf(challenge, game),
          ),
          button(messages.challenge.picture, () => openPicture(challenge, game)),
          button(messages.challenge.replay, watchReplay),
        ),
        nextGame(),
        offers('duel') &&
          h('a', { href: `/duel?ai=normal&language=${language}` }, messages.challenge.practice),
        nextPuzzle(challenge.nextAt, '/challenge'),
      ),
      // An article has no room for the rest.
      ...(embed
        ? []
        : [challenge.entry && namePrompt(), bestWords, ...cards, playList(game.plays, language)]),
    ];
  }

  /** The server that wrote the text does not know whether the score was submitted. */
  function shareText() {
    const isRanked = isOpen || challenge.entry;
    return isRanked ? game.shareText : `${game.shareText}\n${messages.common.unranked}`;
  }

  fill(panel, panelContent());
  if (!isRevisit) celebrate(result.merit);
  setTimeout(drawStanding, LIVE_REGION_SETTLES_MS);
  keepFresh(signal, noticeClosing, [closesAt]);
  const playArea = h('div', { class: 'play-area' }, new BoardView(game.board).element);
  return h(
    'div',
    { class: 'arena recap' },
    h('div', { class: 'status' }, heading, parMeter(result)),
    !embed && playArea,
    h('div', { class: 'aside' }, panel),
  );
}
