// The server serves only /admin, so the page's address is its hash: #section?name=value.

import { withQuery } from '../../core/api.js';

/**
 * @param {string} section
 * @param {Record<string, string | number | undefined>} [params]
 */
export const addressOf = (section, params = {}) => withQuery(`#${section}`, params);

export function currentAddress() {
  const [section, query] = location.hash.slice(1).split('?');
  return { section, params: new URLSearchParams(query) };
}

export const invitationInAddress = () =>
  new URLSearchParams(location.hash.slice(1)).get('invitation');
