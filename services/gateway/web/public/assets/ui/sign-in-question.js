// Asks before a token from the address takes the place of this browser's player.

import { messages } from '../core/language.js';
import { confirmed } from './dialog.js';

const LONGEST_NAME = 32;

/**
 * @param {string} token
 * @param {Api.Profile} player
 */
export function agreesToSignIn(token, player) {
  const words = messages.signInQuestion;
  return confirmed({
    title: words.title(nameIn(token)),
    warning: player.isMember ? words.member(player.name) : words.guest,
    action: messages.common.signIn,
  });
}

/**
 * Anybody may have written it, so it can neither fill the dialog nor reorder the words around it.
 * @param {string} token
 */
function nameIn(token) {
  try {
    const payload = atob(token.split('.')[1].replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = Uint8Array.from(payload, (byte) => byte.charCodeAt(0));
    const { name } = JSON.parse(new TextDecoder().decode(bytes));
    const letters = [...name.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '').trim()];
    return letters.slice(0, LONGEST_NAME).join('') + (letters.length > LONGEST_NAME ? '…' : '');
  } catch {
    // A token needs no name, and whether it is valid is for the server to say.
    return '';
  }
}
