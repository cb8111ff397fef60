// Light or dark: as an embed asks, else as the player chose, else as Telegram or the system is.

import { embed } from './embed.js';
import { load, save } from './storage.js';
import { telegramTheme } from './telegram.js';

export const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

export function currentTheme() {
  const wanted = embed?.theme ?? load('theme') ?? telegramTheme();
  return String(wanted ?? (systemIsDark.matches ? 'dark' : 'light'));
}

export function applyTheme() {
  document.documentElement.dataset.theme = currentTheme();
}

/** @param {'light' | 'dark'} theme */
export function chooseTheme(theme) {
  save('theme', theme);
  applyTheme();
}
