import { messages } from '../core/language.js';
import { resultLabel } from '../puzzles/game.js';
import { puzzleProgress } from '../puzzles/progress.js';

const GROUPS = 4;

export const progress = puzzleProgress('groups', '🧩', (play) =>
  play.status === 'won' ? `✓ ${messages.groups.won(play.guesses - GROUPS)}` : resultLabel(play),
);
