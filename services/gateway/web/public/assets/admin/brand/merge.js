// Joins two owners' changes to one brand.

/** @import { Brand } from './brand.js' */

/** @type {Record<string, string | undefined>} */
const TITLES = {
  name: 'the site’s name',
  accent: 'the colour',
  darkAccent: 'the colour in the dark',
  pictures: 'the pictures',
  games: 'the games',
  gameNames: 'the games’ names',
  languages: 'the languages',
};

/**
 * Mine where I have changed what I saw, and theirs elsewhere.
 * @param {Brand} seen
 * @param {Brand} mine
 * @param {Brand} theirs
 * @returns {{ brand: Brand, clashes: string[] }} A clash is a part where mine replaces their change.
 */
export function mergeBrands(seen, mine, theirs) {
  /** @type {Set<string>} */
  const clashes = new Set();

  /**
   * @param {any[]} versions Of one value: as seen, mine and theirs.
   * @param {string} [part] The brand's field that holds it.
   * @returns {any}
   */
  function merge(versions, part) {
    if (versions.some(isRecord)) {
      const entries = Object.keys(Object.assign({}, ...versions)).map((key) => {
        const inner = versions.map((version) => version?.[key]);
        return [key, merge(inner, part ?? key)];
      });
      return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
    }
    const [before, own, other] = versions;
    if (isSame(own, before)) return other;
    if (part && !isSame(other, before) && !isSame(other, own)) clashes.add(TITLES[part] ?? part);
    return own;
  }

  const brand = merge([seen, mine, theirs]);
  return { brand, clashes: [...clashes] };
}

/** @param {unknown} value */
const isRecord = (value) => value instanceof Object && !Array.isArray(value);

/**
 * @param {unknown} first
 * @param {unknown} second
 */
const isSame = (first, second) => JSON.stringify(first ?? null) === JSON.stringify(second ?? null);
