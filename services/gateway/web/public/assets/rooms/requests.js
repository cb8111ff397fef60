import { Failure, failedWith, withQuery } from '../core/api.js';
import { callAsPlayer, create } from '../core/session.js';
import { forget, load, save } from '../core/storage.js';

/** @param {string} game */
const lastRoomKey = (game) => `lastRoom.${game}`;

/**
 * The code of the room that this browser last opened.
 * @param {string} game
 */
export const lastRoom = (game) => String(load(lastRoomKey(game)) ?? '');

/**
 * The page of one room, or else the page that makes one.
 * @param {string} game
 * @param {string} [code]
 */
export const roomAddress = (game, code) => withQuery(`/${game}/room`, { code });

/**
 * @param {string} game
 * @param {string} code
 */
export const roomPath = (game, code) => `/api/${game}/rooms/${encodeURIComponent(code)}`;

/**
 * Resolves to nothing for a room that has expired, or never was.
 * @template Room
 * @param {string} game
 * @param {string} code
 * @returns {Promise<Room | undefined>}
 */
export async function fetchRoom(game, code) {
  try {
    /** @type {Room} */
    const room = await callAsPlayer('GET', roomPath(game, code));
    save(lastRoomKey(game), code);
    return room;
  } catch (error) {
    if (!failedWith(error, 'unknown_room', 'not_found')) throw error;
    if (lastRoom(game) === code) forget(lastRoomKey(game));
    return undefined;
  }
}

/**
 * @param {string} game
 * @param {object} body
 * @returns {Promise<{ code: string }>}
 */
export async function createRoom(game, body) {
  try {
    return await create(`/api/${game}/rooms`, body);
  } catch (error) {
    // The usual words for this code say that something is full.
    throw failedWith(error, 'limit_reached')
      ? new Failure(409, { error: 'too_many_rooms' })
      : error;
  }
}
