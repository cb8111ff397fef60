// The little that a Mini App needs from Telegram, without loading Telegram's script.

const LAUNCH_KEY = 'wordhall.telegram';
const launch = new URLSearchParams(takeLaunchParams());

/** What Telegram signed for this launch, or null in an ordinary browser. */
export const initData = launch.get('tgWebAppData');

/** @type {string | undefined} */
export const telegramLanguage = parse(
  new URLSearchParams(initData ?? '').get('user'),
)?.language_code;

/** Takes Telegram's light or dark look, and asks it for the whole screen. */
export function initTelegram() {
  if (!initData) return;
  const background = parse(launch.get('tgWebAppThemeParams'))?.bg_color;
  if (/^#[0-9a-f]{6}$/i.test(background)) {
    const green = parseInt(background.slice(3, 5), 16);
    document.documentElement.dataset.theme ||= green < 128 ? 'dark' : 'light';
  }
  for (const eventType of ['web_app_ready', 'web_app_expand']) {
    if (window.TelegramWebviewProxy) window.TelegramWebviewProxy.postEvent(eventType, '{}');
    else if (parent !== window) {
      parent.postMessage(JSON.stringify({ eventType, eventData: {} }), 'https://web.telegram.org');
    }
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
