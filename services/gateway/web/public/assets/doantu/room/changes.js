// A room's stream sends only what is new, so that a guess costs a viewer little.

import { movesIn } from '../board.js';

/** As many as the server lists. */
const WARMEST_LISTED = 100;

/**
 * The whole room, from the last whole one and an event.
 * @template {Api.Room} Room
 * @param {Api.Room} known
 * @param {Room & { isPartial?: boolean }} event
 * @returns {Room}
 */
export function applyChanges(known, event) {
  if (!event.isPartial) return event;
  const guesses = [...known.guesses, ...event.guesses]
    .sort((first, second) => second.similarity - first.similarity || first.number - second.number)
    .filter(({ number }, place) => place < WARMEST_LISTED || number === movesIn(event));
  const players = [...known.players];
  for (const player of event.players) players[(player.number ?? 1) - 1] = player;
  return { ...event, guesses, players };
}
