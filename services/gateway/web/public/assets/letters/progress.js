import { puzzleProgress } from '../puzzles/progress.js';

export const progress = puzzleProgress('letters', '🔤');
