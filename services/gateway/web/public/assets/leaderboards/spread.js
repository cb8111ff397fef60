// How everybody did on one day, for a player who has finished.

import { call } from '../core/api.js';
import { fill, h, screenReaderOnly } from '../core/dom.js';
import { keepFresh } from '../core/freshness.js';
import { formatNumber, messages } from '../core/language.js';
import { repeat } from '../core/signals.js';
import { bar, card } from '../ui/widgets.js';
import { boardPath } from './rows.js';

const UPDATE_EVERY_MS = 60_000;

/**
 * Stays hidden while there is nothing to show. The board beside it reports any failure.
 * @param {object} board
 * @param {string} board.id
 * @param {'guesses' | 'mistakes' | 'score'} board.measure What its bands count.
 * @param {Api.Spread} [board.known] Saves the first request.
 * @param {boolean} [board.hasLost] The player is among the unsolved, whom no board lists.
 * @param {(spread: Api.Spread) => void} board.onChange
 * @param {AbortSignal} signal
 */
export function spreadCard({ id, measure, known, hasLost = false, onChange }, signal) {
  const words = messages.spread;
  const standing = h('p', { class: 'muted' });
  const list = h('ol', { class: 'distribution everybody', 'aria-label': words[measure] });
  const element = card(words.title, standing, h('h3', { class: 'eyebrow' }, words[measure]), list);
  element.hidden = true;
  let drawn = '';

  /** @param {Api.Spread} spread */
  function draw(spread) {
    if (drawn === JSON.stringify(spread)) return;
    drawn = JSON.stringify(spread);
    onChange(spread);
    const { bands, total, unsolved, myRank } = spread;
    const bars = withoutEmptyTail(bands).map((band) => ({
      label: rangeOf(band),
      players: band.players,
      isMine: band.isMine,
    }));
    if (unsolved > 0) bars.push({ label: words.unsolved, players: unsolved, isMine: hasLost });
    const most = Math.max(...bars.map(({ players }) => players), 1);
    standing.textContent = words.standing(total + unsolved, myRank);
    fill(
      list,
      bars.map((each) => barRow(each, most)),
    );
    element.hidden = total + unsolved === 0;
  }

  const update = () => call('GET', `${boardPath({ id })}/spread`).then(draw, () => {});
  if (known) draw(known);
  else update();
  keepFresh(signal, update);
  repeat(UPDATE_EVERY_MS, signal, () => document.hidden || update());
  return { element, update };
}

/**
 * @param {{ label: string, players: number, isMine: boolean }} band
 * @param {number} most The players of the longest bar.
 */
function barRow({ label, players, isMine }, most) {
  const { you, total } = messages.leaderboards;
  return h(
    'li',
    { class: isMine && 'mine' },
    h('span', {}, label, screenReaderOnly(': ')),
    h('span', { class: 'track' }, bar(players / most), isMine && h('small', {}, you)),
    h('b', { 'aria-hidden': 'true' }, formatNumber(players)),
    screenReaderOnly(` ${total(players)}`),
  );
}

/**
 * An open-ended scale reaches far past what a small group needs.
 * @param {Api.Spread['bands']} bands
 */
function withoutEmptyTail(bands) {
  if (bands.at(-1)?.to !== undefined) return bands;
  return bands.slice(0, bands.findLastIndex(({ players }) => players > 0) + 1);
}

/** @param {Api.Spread['bands'][number]} band */
function rangeOf({ from, to }) {
  if (to === undefined) return `${formatNumber(from)}+`;
  return from === to ? formatNumber(from) : `${formatNumber(from)}–${formatNumber(to)}`;
}
