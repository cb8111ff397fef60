// Contests: the boards of the site's own games.

import { h } from '../../core/dom.js';
import { tabOf } from '../../leaderboards/contests.js';
import { button, card } from '../../ui/widgets.js';
import { loadContests, request, sitePath } from '../requests.js';
import { refresh } from '../shell/router.js';
import { actionButton } from '../ui/actions.js';
import { invalidInput } from '../ui/failure.js';
import { field, optionGroup, textInput } from '../ui/fields.js';
import { openFormDialog } from '../ui/form.js';
import { list, listRow, page } from '../ui/layout.js';

const ORDERS = { high: { title: 'Highest score first' }, low: { title: 'Lowest score first' } };
const COMBINES = { sum: { title: 'Results add up' }, best: { title: 'The best result counts' } };
const PERIODS = {
  day: { title: 'Day' },
  week: { title: 'Week' },
  month: { title: 'Month' },
  all: { title: 'All time' },
};

export async function render() {
  const contests = await loadContests();
  const rows = (/** @type {boolean} */ isBuiltIn) =>
    contests
      .filter((contest) => contest.isBuiltIn === isBuiltIn)
      .map((contest) => contestRow(contest, () => openContestForm(contests, contest)));
  return page(
    {
      title: 'Contests',
      intro: 'A contest gives a game of your own its boards. The game reports results with a key.',
      tools: button('Add a contest', () => openContestForm(contests), 'primary'),
    },
    card('Your contests', list('Your contests', rows(false), 'You have no contest of your own.')),
    card('Built in', list('Built-in contests', rows(true), 'No built-in game is switched on.')),
  );
}

/**
 * @param {Api.Contest} contest
 * @param {() => void} edit
 */
function contestRow({ id, title, order, combine, periods, isBuiltIn }, edit) {
  const boards = periods.map((period) => PERIODS[period].title).join(', ');
  return listRow({
    title: h('a', { href: sitePath(`/leaderboards?game=${tabOf(id)}`) }, title),
    chips: h('code', { class: 'help' }, id),
    lines: [`${ORDERS[order].title} · ${COMBINES[combine].title} · ${boards}`],
    buttons: !isBuiltIn && actionButton('Edit', edit, { about: title }),
  });
}

/**
 * @param {Api.Contest[]} contests
 * @param {Api.Contest} [contest] The one to edit.
 */
function openContestForm(contests, contest) {
  const title = textInput('title', { value: contest?.title, required: true });
  const id = textInput('id', { value: contest?.id, required: true });
  const order = optionGroup('Order', 'radio', ORDERS, [contest?.order ?? 'high']);
  const combine = optionGroup('Several results', 'radio', COMBINES, [contest?.combine ?? 'sum']);
  const periods = optionGroup('Boards', 'checkbox', PERIODS, contest?.periods ?? ['day', 'all']);

  async function submit() {
    const contestId = id.value.trim();
    // The same request adds and replaces.
    if (!contest && contests.some((other) => other.id === contestId)) {
      throw invalidInput('A contest has that id already.');
    }
    await request('PUT', `/contests/${encodeURIComponent(contestId)}`, {
      title: title.value,
      order: order.values()[0],
      combine: combine.values()[0],
      periods: periods.values(),
    });
  }

  openFormDialog({
    title: contest ? `Edit ${contest.title}` : 'Add a contest',
    fields: [
      field('Title', title),
      !contest && field('Id', id, 'What your game calls it, such as crossword. It cannot change.'),
      order.element,
      combine.element,
      periods.element,
    ],
    action: 'Save',
    submit,
    onDone: () => refresh('The contest is saved.'),
  });
}
