// Doantu and semantle: one game in two languages.

/**
 * @typedef {object} Variant
 * @property {'doantu' | 'semantle'} game
 * @property {string} language
 * @property {string[]} starters
 */

/** @type {Variant} */
export const DOANTU = {
  game: 'doantu',
  language: 'vi',
  starters: ['gia đình', 'thức ăn', 'công việc', 'thành phố'],
};

/** @type {Variant} */
export const SEMANTLE = {
  game: 'semantle',
  language: 'en',
  starters: ['family', 'food', 'work', 'city'],
};
