// Walks through every page and state of the client, in English.

import { expect } from '@playwright/test';
import { OPENING, TO_A_WIN, lastRound, links, openRoom, playWord, skipRound } from './chains.js';
import {
  api,
  boardRows,
  button,
  confirm,
  enter,
  field,
  heading,
  openRound,
  playChallenge,
  playedWords,
  solveDefine,
  stopChallenge,
  submitInitials,
  submitWords,
} from './play.js';
import { GROUPS, foundGroups, submitFour, turnToKnownPuzzles, typeWord } from './puzzles.js';
import { guess, learnDailyWord, playDaily, signUp, takeHint } from './rounds.js';

/** Each walk calls `look(name)` wherever there is something new to see. */
export const WALKS = {
  async define(page, server, look) {
    const { answer, neighbours, far, wrong } = await solveDefine(server);
    await page.goto('/define');
    await enter(page, wrong[28]);
    await expect(page.getByText('5 guesses left')).toBeVisible();
    await button(page, 'Pass for the next clue').click();
    await enter(page, wrong[32]);
    await expect(page.getByText('3 guesses left')).toBeVisible();
    await look('define');
    await enter(page, answer);
    await expect(button(page, 'Start Bonus Round')).toBeVisible();
    await look('bonus-offer');
    await button(page, 'Start Bonus Round').click();
    await enter(page, neighbours[0]);
    await expect(heading(page, 'Attempt 2 of 2')).toBeVisible();
    await button(page, 'Hint (half points)').click();
    await expect(page.getByText('A gold word')).toBeVisible();
    await look('bonus');
    await enter(page, far);
    await button(page, 'Finish').click();
    await expect(boardRows(page)).toHaveCount(2);
    await look('define-summary');
    await page.goto('/');
    await expect(page.getByRole('timer')).toBeVisible();
    await look('home');
    await page.goto('/profile');
    await button(page, 'Make a recovery code').click();
    await expect(page.locator('.issued code')).toBeVisible();
    await look('profile');
  },

  async letters(page, server, look) {
    await turnToKnownPuzzles(server);
    await page.goto('/letters');
    await button(page, 'How to play').click();
    await look('letters-rules');
    await button(page, 'Let’s play').click();
    await look('letters-start');
    await typeWord(page, 'erase');
    await typeWord(page, 'sheep');
    await typeWord(page, 'spe');
    await expect(button(page, 's, right place')).toBeVisible();
    await look('letters');
    await typeWord(page, 'ed');
    await expect(boardRows(page)).toHaveCount(1);
    await look('letters-solved');
    await page.goto('/letters?language=vi');
    await typeWord(page, 'giadinh');
    await expect(button(page, 'n, right place')).toBeVisible();
    await look('letters-vi');
    await page.goto('/letters?make=1&language=en');
    await page.getByLabel('The secret word').fill('elephant');
    await look('letters-maker');
    await button(page, 'Make the puzzle').click();
    await expect(heading(page, 'How your friends did')).toBeVisible();
    await look('letters-made');
  },

  async groups(page, server, look) {
    await turnToKnownPuzzles(server);
    await page.goto('/groups');
    await button(page, 'How to play').click();
    await look('groups-rules');
    await button(page, 'Let’s play').click();
    await submitFour(page, GROUPS[1][1]);
    await submitFour(page, ['saw', 'drill', 'file', 'eye']);
    await expect(page.getByText('One away! Mistakes left: 3')).toBeVisible();
    await look('groups');
    for (const word of ['foot', 'snow', 'odd']) {
      await submitFour(page, ['saw', 'drill', 'fig', word]);
    }
    await expect(foundGroups(page)).toHaveCount(4);
    await expect(heading(page, 'You found 1 of 4')).toBeVisible();
    await look('groups-lost');
    await page.goto('/groups?language=vi');
    await expect(button(page, 'Shuffle')).toBeVisible();
    await look('groups-vi');
    await page.goto('/groups?make=1');
    await expect(button(page, 'Make the puzzle')).toBeVisible();
    await look('groups-maker');
  },

  async challenge(page, server, look) {
    for (const [initials, words] of [
      ['AN', ['world', 'quiz']],
      ['ĐẠT', ['cat']],
      ['KIM', ['jumble']],
    ]) {
      await submitWords(server, await server.newPlayer(), initials, words);
    }
    await page.goto('/challenge');
    await button(page, 'How to play').click();
    await look('rules');
    await button(page, 'Let’s play').click();
    await playChallenge(page, server, 6);
    await field(page).fill('wander');
    await look('challenge');
    await stopChallenge(page);
    await expect(heading(page, 'Challenge complete!')).toBeVisible();
    await look('recap-form');
    await submitInitials(page, 'ME');
    await expect(boardRows(page)).toHaveCount(4);
    await look('recap');
    const { leagueId } = await api(page, '/api/leagues', { name: 'Word club' });
    await page.goto(`/leaderboards?league=${leagueId}&period=week`);
    await expect(page.getByRole('list', { name: 'Members' })).toBeVisible();
    await look('league');
    server.nextDay();
    await page.goto('/leaderboards');
    await button(page, 'Earlier').click();
    await expect(boardRows(page)).toHaveCount(4);
    await look('leaderboards');
    await button(page, 'Replay of ME').click();
    await button(page, 'Next word').click();
    await look('replay');
  },

  async duel(page, server, look) {
    await page.goto('/duel');
    await button(page, 'Invite a friend').click();
    await expect(heading(page, 'Waiting for your friend')).toBeVisible();
    await look('duel-waiting');
    const { inviteCode } = await (await server.newPlayer('Đạt'))('/api/duels', {});
    await page.goto(`/duel?join=${inviteCode}`);
    await expect(button(page, 'Accept')).toBeVisible();
    await look('invitation');
    await page.goto('/duel?ai=normal');
    await enter(page, 'under');
    await expect(playedWords(page)).toHaveCount(2);
    await field(page).fill('cloud');
    await look('duel');
    await button(page, 'Resign').click();
    await confirm(page, 'Resign');
    await expect(heading(page, 'You lost')).toBeVisible();
    await look('duel-over');
    await page.goto('/duel');
    await expect(heading(page, 'Your duels')).toBeVisible();
    await look('duel-lobby');
  },

  async doantu(page, server, look) {
    await page.goto('/semantle');
    await expect(field(page)).toBeVisible();
    await look('semantle');
    await openRound(page, server, 'doantu', 'bệnh viện');
    for (const word of [
      'bóng đá',
      'gia đình',
      'trường học',
      'thuốc',
      'bác sĩ',
      'mưa',
      'bệnh nhân',
      'sức khỏe',
    ]) {
      await enter(page, word);
    }
    await expect(page.getByText('8 guesses')).toBeVisible();
    await look('doantu');
    await enter(page, 'bệnh viện');
    await expect(button(page, 'Play again')).toBeVisible();
    await look('doantu-solved');
  },

  async daily(page, server, look) {
    const { target, nearest } = await learnDailyWord(server, 'doantu');
    for (const [name, misses] of Object.entries({ An: 3, Bình: 7, Chi: 8, Đạt: 13 })) {
      await playDaily(server, 'doantu', name, [...nearest.slice(0, misses), target]);
    }
    await page.goto('/doantu/daily');
    await enter(page, 'gia dinh');
    await expect(page.getByRole('group', { name: 'Did you mean' })).toBeVisible();
    await look('daily-suggestions');
    await guess(page, 'bởi vì', nearest[800], 'tuy nhiên', nearest[240], nearest[600]);
    await takeHint(page);
    await guess(page, nearest[400], nearest[11]);
    await look('daily');
    await enter(page, target);
    await expect(boardRows(page)).toHaveCount(5);
    await look('daily-solved');
    await button(page, 'Past days').first().click();
    await expect(page.getByRole('dialog').getByRole('link').first()).toBeVisible();
    await look('daily-archive');
    await page.goto('/');
    await expect(page.getByText('1-day streak')).toBeVisible();
    await look('daily-home');
    await page.goto('/leaderboards?game=doantu-daily');
    await expect(boardRows(page)).toHaveCount(5);
    await look('daily-board');
  },

  async noitu(page, server, look) {
    await page.goto('/noitu');
    await button(page, 'How to play').click();
    await look('noitu-rules');
    await button(page, 'Let’s play').click();
    await look('noitu-lobby');
    const code = await openRoom(page, { word: OPENING });
    const friend = await server.newPlayer('Nguyễn Thị Minh Khai Hoàng Lan');
    for (const [index, word] of TO_A_WIN.entries()) {
      await expect(links(page)).toHaveCount(index + 1);
      if (index === 5) {
        await playWord(page, 'ghế');
        await expect(button(page, 'Propose this word')).toBeVisible();
        await look('noitu-room');
      }
      if (index % 2) await playWord(page, word);
      else await friend(`/api/noitu/rooms/${code}/play`, { word });
    }
    await expect(lastRound(page)).toBeVisible();
    await look('noitu-won');
    await openRoom(page, { word: OPENING, level: 'easy' });
    await skipRound(page);
    await expect(lastRound(page)).toBeVisible();
    await look('noitu-skipped');
    await skipRound(page);
    await skipRound(page);
    await expect(heading(page, 'Out of lives')).toBeVisible();
    await look('noitu-lost');
  },

  async room(page, server, look) {
    await signUp(page, 'An');
    await page.goto('/doantu/room');
    await page.getByRole('textbox', { name: 'The secret word' }).fill('bệnh viện');
    await look('room-lobby');
    await button(page, 'Use this word').click();
    await expect(button(page, 'Invite')).toBeVisible();
    await look('room-watching');
    const friend = await server.newPlayer('Nguyễn Thị Minh Khai Hoàng Lan');
    const { code } = await (await server.newPlayer('Bình'))('/api/doantu/rooms', { word: 'ô tô' });
    const friendGuesses = (word) => friend(`/api/doantu/rooms/${code}/guess`, { word });
    await page.goto(`/doantu/room?code=${code}`);
    await friendGuesses('mưa');
    await guess(page, 'thành phố', 'xe hơi');
    await friendGuesses('xe đạp');
    await expect(page.getByText('4 guesses')).toBeVisible();
    await look('room');
    await friendGuesses('ô tô');
    await page.getByText('Who guessed what').click();
    await look('room-solved');
    await page.goto('/doantu/room?code=gone');
    await expect(heading(page, 'This room has closed')).toBeVisible();
    await look('room-closed');
  },
};
