import { embed } from './core/embed.js';
import { loadMessages } from './core/language.js';
import { goBack, startRouter } from './core/router.js';
import { site, withBase } from './core/site.js';
import { initTelegram } from './core/telegram.js';
import { applyTheme, systemIsDark } from './core/theme.js';
import { drawMasthead } from './ui/masthead.js';

applyTheme();
systemIsDark.addEventListener('change', applyTheme);
initTelegram(goBack);
if (site.hasLogo) {
  document.querySelector('[rel="apple-touch-icon"]')?.setAttribute('href', withBase('/site/logo'));
}
const connected = embed && import('./embed/frame.js').then(({ connect }) => connect());
Promise.all([loadMessages(), connected]).then(() => startRouter(drawMasthead));
