// Light or dark: as the player chose, else as Telegram is, else as the system is.

import { load, save } from './storage.js';
import { telegramTheme } from './telegram.js';

export const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

export function currentTheme() {
  return String(load('theme') ?? telegramTheme() ?? (systemIsDark.matches ? 'dark' : 'light'));
}

export function applyTheme() {
  document.documentElement.dataset.theme = currentTheme();
}

/** @param {'light' | 'dark'} theme */
export function chooseTheme(theme) {
  save('theme', theme);
  applyTheme();
}
