// The page of Letters, or of a game like it: a day's puzzle, a friend's by ?code=, or ?make= for a new one.

import { withQuery } from '../core/api.js';
import { h } from '../core/dom.js';
import { messages } from '../core/language.js';
import { navigate } from '../core/router.js';
import { rememberWordLanguage, wordLanguageOptions } from '../core/word-language.js';
import { renderDaily } from '../daily/shell.js';
import { gameHeader } from '../ui/game-header.js';
import { dropdown, streakChip } from '../ui/widgets.js';
import { dailyPuzzle, puzzleLanguage, puzzleLanguages } from './game.js';
import { Guesser } from './guesser.js';

/** @import { Child } from '../core/dom.js' */

/**
 * What a game gives its page.
 * @template {Api.Standing} Play
 * @typedef {object} PuzzleView
 * @property {import('./game.js').GameId} id
 * @property {(language: string) => string[]} rulesIn
 * @property {() => Node} figure Shows the rules.
 * @property {'guesses' | 'mistakes'} measure What its board ranks by.
 * @property {{ element: HTMLElement, show(play: Play): void }} board Stays above the controls and the ending.
 * @property {(play: Play, guesser: Guesser<Play>) => Controls<Play>} controls
 * @property {() => Promise<(play: Play) => { heading: Child, merit: number, details?: Child }>} importResult
 * @property {() => Promise<(language: string) => MakerForm>} importMaker
 */

/**
 * @template Play
 * @typedef {Omit<import('../daily/shell.js').Stage<Play>, 'fits'>} Controls
 */

/** @typedef {{ fields: Child, read(): object }} MakerForm `read` gives the body of its request. */

/**
 * @template {Api.Standing} Play
 * @param {PageContext} context
 * @param {PuzzleView<Play>} view
 */
export async function renderPuzzle(context, view) {
  const { params } = context;
  const language = puzzleLanguage(params.get('language'));
  const code = params.get('code');
  if (code) return (await import('./custom.js')).renderCustom(context, view, code);
  if (params.has('make')) return (await import('./maker.js')).renderMaker(view, language);

  const { id, rulesIn, figure, measure } = view;
  /** @type {import('../daily/game.js').DailyGame<Play & import('./game.js').DayPlay>} */
  const game = dailyPuzzle(id, language);
  /** @type {import('../daily/shell.js').DailyView<Play & import('./game.js').DayPlay>} */
  const dailyView = {
    header: ({ subtitle, tools }) =>
      gameHeader(context, {
        game: id,
        rules: rulesIn(language),
        figure,
        subtitle,
        tools: [...languageChoice(id, language), ...tools],
      }),
    board: view.board,
    stage: (play, shell) => ({
      ...view.controls(
        play,
        new Guesser(id, /** @type {(play: Play) => Promise<void>} */ (shell.show)),
      ),
      fits: ({ status }) => status === 'playing',
    }),
    async importEnding() {
      const resultOf = await view.importResult();
      return (play) => {
        const { heading, merit, details } = resultOf(play);
        return {
          result: heading,
          merit,
          streak: streakChip(play.streak ?? 0),
          shareText: play.shareText ?? '',
          spread: { measure },
          aboveBoards: details,
        };
      };
    },
  };
  const page = await renderDaily(context, game, dailyView);
  page.classList.add('puzzle');
  page.append(makeLink(id, language));
  return page;
}

/**
 * @param {string} id
 * @param {string} language
 */
export function makeLink(id, language) {
  const href = withQuery(`/${id}`, { make: 1, language });
  return h(
    'p',
    { class: 'actions make-link' },
    h('a', { class: 'button quiet', href }, messages.puzzles.make),
  );
}

/**
 * @param {string} id
 * @param {string} chosen
 * @param {Record<string, number>} [query] What else the address holds.
 */
export function languageChoice(id, chosen, query) {
  const options = wordLanguageOptions().filter(([code]) => puzzleLanguages().includes(code));
  /** @param {string} language */
  function choose(language) {
    rememberWordLanguage(language);
    navigate(withQuery(`/${id}`, { ...query, language }));
  }
  return options.length > 1
    ? [dropdown(messages.common.wordLanguage, options, chosen, choose)]
    : [];
}
