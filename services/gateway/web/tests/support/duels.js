// Moves in duels.

import { expect } from '@playwright/test';
import { api, button, confirm, enter, heading, playedWords, safeWord } from './play.js';

export const duelOf = (page) =>
  api(page, `/api/duels/${new URL(page.url()).searchParams.get('id')}`);

export async function takeTurn(page) {
  await expect(page.locator('.turn')).toContainText('Your turn');
  const { board, turns } = await duelOf(page);
  const word = safeWord(
    board,
    turns.map((turn) => turn.play?.word),
  );
  await enter(page, word);
  await expect(playedWords(page).getByText(word, { exact: true })).toBeVisible();
  return word;
}

/** Returns the invitation's link. */
export async function invite(host) {
  await api(host, '/api/players', { name: '<b>Host</b>' });
  await host.goto('/duel');
  await button(host, 'Invite a friend').click();
  return host.getByRole('textbox', { name: 'Invitation link' }).inputValue();
}

export async function meet(host, guest) {
  await guest.goto(await invite(host));
  await button(guest, 'Accept').click();
  await expect(guest.locator('.player-score.opponent')).toContainText('<b>Host</b>');
}

export async function resign(page) {
  await button(page, 'Resign').click();
  await confirm(page, 'Resign');
  await expect(heading(page, 'You lost')).toBeVisible();
}
