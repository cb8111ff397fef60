import { loadMessages } from './core/language.js';
import { goBack, startRouter } from './core/router.js';
import { initTelegram } from './core/telegram.js';
import { applyTheme, systemIsDark } from './core/theme.js';
import { drawMasthead } from './ui/masthead.js';

applyTheme();
systemIsDark.addEventListener('change', applyTheme);
initTelegram(goBack);
loadMessages().then(() => startRouter(drawMasthead));
