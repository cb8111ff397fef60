// Copies every game's icon.svg into one module, so that the home page asks for none of them:
//   node tests/tools/inline-icons.js

import { readFileSync, writeFileSync } from 'node:fs';
import { GAMES } from '../../public/assets/games.js';

const ASSETS = new URL('../../public/assets/', import.meta.url);

const read = (id) => readFileSync(new URL(`${id}/icon.svg`, ASSETS), 'utf8').trim();
const lines = [
  "// Generated from each game's icon.svg by tests/tools/inline-icons.js. Do not edit.",
  '',
  '// prettier-ignore',
  'export const GAME_ICONS = {',
  ...GAMES.map(({ id }) => `  ${id}: \`${read(id)}\`,`),
  '};',
  '',
];
writeFileSync(new URL('home/game-icons.js', ASSETS), lines.join('\n'));
