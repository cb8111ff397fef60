// Where a word counts, once it is allowed.

/** @type {Record<string, string>} */
const PLACES = {
  letters: 'Letters',
  define: 'Define',
  challenge: 'the Challenge',
  duel: 'duels',
  noitu: 'Nối từ',
  doantu: 'endless Đoán từ and rooms',
  'doantu-daily': 'the daily Đoán từ',
  semantle: 'endless Semantle and rooms',
  'semantle-daily': 'the daily Semantle',
};

/** @param {Api.Schemas['dictionary.WordReach']} reach */
function describe({ word, now, later, needsLike }) {
  /**
   * @param {string} start
   * @param {string[]} games
   */
  const sentence = (start, games) =>
    games.length ? ` ${start} ${games.map((game) => PLACES[game] ?? game).join(', ')}.` : '';
  return (
    `“${word}” is allowed.` +
    sentence('It counts now in', now) +
    sentence('It counts from tomorrow in', later) +
    sentence('It needs a known word’s meaning for', needsLike)
  );
}

/** @param {Api.Schemas['dictionary.SetWordRulesResponse']} reply */
export const describeReach = ({ reach }) => reach.map(describe).join(' ');
