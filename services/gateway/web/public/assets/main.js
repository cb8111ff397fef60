import { loadMessages } from './core/language.js';
import { startRouter } from './core/router.js';
import { initTelegram } from './core/telegram.js';
import { drawMasthead } from './ui/masthead.js';

initTelegram();
loadMessages().then(() => startRouter(drawMasthead));
