// The offered games, each with what it tells the home page and the profile.

import { progress as challenge } from '../challenge/progress.js';
import { progress as define } from '../define/progress.js';
import { progress as doantu } from '../doantu/progress.js';
import { progress as duel } from '../duel/progress.js';
import { OFFERED_GAMES } from '../games.js';
import { progress as groups } from '../groups/progress.js';
import { progress as letters } from '../letters/progress.js';
import { progress as noitu } from '../noitu/progress.js';
import { progress as semantle } from '../semantle/progress.js';

/** Imported by name, so that they come in one bundle. */
const PROGRESS = { challenge, define, doantu, duel, groups, letters, noitu, semantle };

export const gamesWithProgress = () =>
  OFFERED_GAMES.map((game) => ({ ...game, ...PROGRESS[game.id] }));
