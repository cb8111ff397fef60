import { GAMES } from '../../../public/assets/games.js';

/** A page fixture whose player has read the rules of a site under /games, which has its own storage. */
export async function knowingRules(page, use) {
  await page.addInitScript(
    (games) => {
      if (location.protocol !== 'http:') return;
      for (const game of games) localStorage.setItem(`wordhall/games.explained.${game}`, 'true');
    },
    GAMES.map(({ id }) => id),
  );
  await use(page);
}
