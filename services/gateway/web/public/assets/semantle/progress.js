import { roundProgress } from '../doantu/progress.js';

export const progress = roundProgress('semantle');
