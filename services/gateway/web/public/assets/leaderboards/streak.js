// The streak of a game whose own replies lack it, because the boards keep it.

import { call } from '../core/api.js';
import { fill, h } from '../core/dom.js';
import { streakChip } from '../ui/widgets.js';
import { SECOND_LOOK_MS } from './withheld.js';

/**
 * Stays empty where there is none, and when that cannot be told.
 * @param {'defineStreak' | 'challengeStreak'} name
 */
export function recordedStreak(name) {
  const element = h('span');
  /** @param {Api.Stats} stats */
  const draw = ({ record }) => fill(element, streakChip(record[name].current));
  const update = () => call('GET', '/api/players/me/stats').then(draw, () => {});
  update();
  setTimeout(() => element.isConnected && update(), SECOND_LOOK_MS);
  return element;
}
