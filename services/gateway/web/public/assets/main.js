import { startRouter } from './core/router.js';
import { greetTelegram } from './core/telegram.js';
import { drawMasthead } from './ui/masthead.js';

greetTelegram();
startRouter(
  {
    '/': () => import('./home/page.js'),
    '/define': () => import('./define/page.js'),
    '/challenge': () => import('./challenge/page.js'),
    '/duel': () => import('./duel/page.js'),
    '/doantu': () => import('./doantu/page.js'),
    '/semantle': () => import('./doantu/page.js'),
    '/leaderboards': () => import('./leaderboards/page.js'),
    '/profile': () => import('./profile/page.js'),
  },
  drawMasthead,
);
