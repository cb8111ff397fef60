// A puzzle without a day. Its maker sees its link and how friends did, and everybody else plays it.

import { failedWith, withQuery } from '../core/api.js';
import { animationDelay, h } from '../core/dom.js';
import { embed } from '../core/embed.js';
import { keepFresh } from '../core/freshness.js';
import { messages } from '../core/language.js';
import { reportMove } from '../core/play-events.js';
import { refreshWhenChanged } from '../core/router.js';
import { callAsPlayer, publicLink } from '../core/session.js';
import { bylineBlock, closingLink } from '../daily/byline.js';
import { gameHeader } from '../ui/game-header.js';
import { linkField, shareButton, shareResultButton } from '../ui/share.js';
import { showStage } from '../ui/stage.js';
import { card } from '../ui/widgets.js';
import { chipState, resultLabel, resultOfPuzzle } from './game.js';
import { gonePage } from './gone.js';
import { Guesser } from './guesser.js';
import { makeLink } from './shell.js';

/**
 * @template {Api.Standing} Play
 * @param {PageContext} context
 * @param {import('./shell.js').PuzzleView<Play>} view
 * @param {string} code
 */
export async function renderCustom(context, view, code) {
  const { id, rulesIn, figure } = view;
  /** @returns {Promise<Play>} */
  const load = () => callAsPlayer('GET', `/api/${id}/puzzles/${encodeURIComponent(code)}`);
  const [first, resultOf] = await Promise.all([
    load().catch((error) => {
      if (!failedWith(error, 'unknown_code')) throw error;
    }),
    view.importResult(),
  ]);
  if (!first) return gonePage(id);
  /** @type {Play} */
  let play = first;
  const path = withQuery(`/${id}`, { code: play.code });
  if (play.isMine && !context.params.has('play')) {
    refreshWhenChanged(context.signal, play, load);
    return makersPage(id, play, path);
  }

  const controls = view.controls(play, new Guesser(id, show));
  const area = h('div', {}, play.status === 'playing' ? controls.element : ending());

  function ending() {
    const { heading, details } = resultOf(play);
    const daily = h(
      'a',
      { class: 'button', href: withQuery(`/${id}`, { language: play.language }) },
      messages.common.newPuzzle,
    );
    const actions = h(
      'div',
      { class: 'actions' },
      shareResultButton(play.shareText ?? '', path, 'primary', detailOf(id, play)),
      daily,
    );
    return h(
      'div',
      { class: 'stack arriving' },
      h('section', { class: 'card centred' }, heading, closingLink(play.byline), actions),
      !embed && details,
    );
  }

  /** @param {Play} next */
  async function show(next) {
    if (next.guessCount <= play.guessCount) return;
    reportMove(progressOf(play), progressOf(next), detailOf(id, next));
    play = next;
    view.board.show(play);
    if (play.status === 'playing') return controls.draw?.(play);
    await animationDelay(controls.lingersMs?.(play) ?? 0);
    showStage(area, ending());
  }

  view.board.show(play);
  keepFresh(context.signal, async () => show(await load()));
  const subtitle = play.makerName ? messages.puzzles.by(play.makerName) : messages.puzzles.unranked;
  const rules = rulesIn(play.language);
  const header = gameHeader(context, { game: id, rules, figure, subtitle });
  return h(
    'div',
    { class: 'page narrow puzzle' },
    header,
    bylineBlock(play.byline),
    view.board.element,
    area,
    makeLink(id, play.language),
  );
}

/** @param {Api.Standing} play */
const progressOf = ({ guessCount, status }) => ({
  moves: guessCount,
  isOver: status !== 'playing',
});

/**
 * @param {string} game
 * @param {Api.Standing} play
 * @returns {PlayDetail}
 */
function detailOf(game, play) {
  const { language, code, status } = play;
  const result = status === 'playing' ? undefined : resultOfPuzzle(play);
  return { game, language, puzzle: code, code, result };
}

/**
 * @param {import('./game.js').GameId} id
 * @param {Api.Standing} play
 * @param {string} path
 */
function makersPage(id, { friends, language }, path) {
  const words = messages.puzzles;
  const rows = friends.map((friend) =>
    h(
      'li',
      {},
      h('bdi', { class: 'grow' }, friend.name),
      h('span', { class: 'chip', 'data-state': chipState(friend) }, resultLabel(friend)),
    ),
  );
  return h(
    'div',
    { class: 'page narrow' },
    h('h1', {}, words.yours(messages[id].name)),
    card(
      words.send,
      h('p', { class: 'muted' }, words.sendIntro),
      linkField(publicLink(path)),
      h(
        'div',
        { class: 'actions start' },
        shareButton(`${words.dare(messages[id].name)}\n${publicLink(path)}`, messages.common.share),
        h('a', { class: 'button', href: `${path}&play=1` }, words.tryIt),
      ),
    ),
    card(
      words.friends,
      rows.length > 0
        ? h('ul', { class: 'rows' }, rows)
        : h('p', { class: 'muted' }, words.noFriends),
    ),
    makeLink(id, language),
  );
}
