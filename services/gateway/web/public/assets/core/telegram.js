// The little that a Mini App needs from Telegram, without loading Telegram's script.

import { site } from './site.js';

const LAUNCH_KEY = `wordhall${site.base}.telegram`;
const WEB_ORIGIN = 'https://web.telegram.org';
const launch = new URLSearchParams(takeLaunchParams());

/** What Telegram signed for this launch, or null in an ordinary browser. */
export const initData = launch.get('tgWebAppData');

/** @type {string | undefined} */
export const telegramLanguage = parse(
  new URLSearchParams(initData ?? '').get('user'),
)?.language_code;

export function telegramTheme() {
  const background = parse(launch.get('tgWebAppThemeParams'))?.bg_color;
  if (!/^#[0-9a-f]{6}$/i.test(background)) return undefined;
  const green = parseInt(background.slice(3, 5), 16);
  return green < 128 ? 'dark' : 'light';
}

/**
 * Asks Telegram for the whole screen, and listens for its Back button.
 * @param {() => void} onBack
 */
export function initTelegram(onBack) {
  if (!initData) return;
  const receiveEvent = (/** @type {string} */ eventType) => {
    if (eventType === 'back_button_pressed') onBack();
  };
  // Telegram's own apps call this function, and its web version sends a message.
  window.Telegram = { WebView: { receiveEvent } };
  addEventListener('message', ({ origin, data }) => {
    if (origin === WEB_ORIGIN) receiveEvent(parse(data)?.eventType);
  });
  postEvent('web_app_ready');
  postEvent('web_app_expand');
}

/**
 * Without this button, Android's Back closes the Mini App.
 * @param {boolean} isVisible
 */
export function showBackButton(isVisible) {
  if (initData) postEvent('web_app_setup_back_button', { is_visible: isVisible });
}

/** @param {string} eventType */
function postEvent(eventType, eventData = {}) {
  if (window.TelegramWebviewProxy) {
    window.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  } else if (parent !== window) {
    parent.postMessage(JSON.stringify({ eventType, eventData }), WEB_ORIGIN);
  }
}

/**
 * The launch signs the player in, so it leaves the address, which people share, for the tab's own
 * storage.
 */
function takeLaunchParams() {
  const given = location.hash.includes('tgWebAppData=') ? location.hash.slice(1) : '';
  if (given) history.replaceState(null, '', location.pathname + location.search);
  try {
    if (given) sessionStorage.setItem(LAUNCH_KEY, given);
    return sessionStorage.getItem(LAUNCH_KEY) ?? '';
  } catch {
    return given;
  }
}

/** @param {string | null} json */
function parse(json) {
  try {
    return JSON.parse(json ?? 'null');
  } catch {
    return null;
  }
}
