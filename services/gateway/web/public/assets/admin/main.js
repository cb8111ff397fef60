import { chooseLanguage, loadMessages } from '../core/language.js';
import { forget, load, save } from '../core/storage.js';
import { applyTheme, systemIsDark } from '../core/theme.js';
import { startRouter } from './shell/router.js';

/** The console is in English, and must not change the language in which its user plays. */
function loadEnglish() {
  const playersChoice = load('language');
  chooseLanguage('en');
  if (playersChoice) save('language', playersChoice);
  else forget('language');
  return loadMessages();
}

applyTheme();
systemIsDark.addEventListener('change', applyTheme);
loadEnglish().then(startRouter);
