import { loadMessages } from '../core/language.js';
import { applyTheme, systemIsDark } from '../core/theme.js';
import { startRouter } from './shell/router.js';

applyTheme();
systemIsDark.addEventListener('change', applyTheme);
loadMessages('en').then(startRouter);
