import { roundProgress } from '../doantu/progress.js';
import { SEMANTLE } from '../doantu/variants.js';

export const progress = roundProgress(SEMANTLE);
