// The magazine's own game. Its server judges each answer, and Wordhall keeps the boards.

/** @import { Accounts, Reader } from './accounts.js' */
/** @import { Wordhall } from './wordhall.js' */

export const CONTEST_ID = 'anagrams';
export const CONTEST_RULES = {
  title: 'Anagrams',
  order: 'high',
  combine: 'sum',
  periods: ['all', 'week'],
};

const WORDS = ['column', 'headline', 'magazine', 'journal', 'deadline'];

export class Anagrams {
  #wordhall;
  #accounts;
  /** @type {Map<string, number>} How many words each reader has solved, by reader id. */
  #solved = new Map();

  /**
   * @param {Wordhall} wordhall
   * @param {Accounts} accounts
   */
  constructor(wordhall, accounts) {
    this.#wordhall = wordhall;
    this.#accounts = accounts;
  }

  /**
   * The next word's letters in alphabetical order, until all are solved.
   * @param {Reader} reader
   */
  lettersFor(reader) {
    const word = WORDS.at(this.#solved.get(reader.id) ?? 0);
    return word && [...word].sort().join('');
  }

  /**
   * Returns whether the answer is right. A word is worth a point a letter.
   * @param {Reader} reader
   * @param {string} answer
   */
  async answer(reader, answer) {
    const index = this.#solved.get(reader.id) ?? 0;
    if (answer.trim().toLowerCase() !== WORDS[index]) return false;

    const token = await this.#accounts.tokenFor(reader);
    const { playerId } = await this.#wordhall.request('POST', '/api/players/sso', { token });
    // The same key counts once, so a form that is sent twice scores once.
    const result = { playerId, key: `word-${index}`, score: WORDS[index].length };
    await this.#wordhall.request('POST', `/api/admin/contests/${CONTEST_ID}/results`, result);
    this.#solved.set(reader.id, index + 1);
    return true;
  }

  /** @returns {Promise<{ rank: number, name: string, score: number }[]>} */
  async leaders() {
    const path = `/api/leaderboards/${CONTEST_ID}.all?limit=5`;
    return (await this.#wordhall.request('GET', path)).entries;
  }
}
