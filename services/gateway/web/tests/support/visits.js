const FIELD = 'main [data-first-focus]';

/** Each game's address, with what is on its page once it can be played. */
export const PLAYABLE = {
  '/': '.tile',
  '/letters': '.keyboard',
  '/groups': '.word-tiles',
  '/define': FIELD,
  '/challenge': FIELD,
  '/doantu/daily': FIELD,
  '/semantle/daily': FIELD,
  '/doantu': FIELD,
  '/semantle': FIELD,
  '/duel': '.lobby',
  '/noitu': '.lobby',
};
