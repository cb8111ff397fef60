// Shows the page of the address, and follows the client's own links without a reload.

import { pageFailure } from '../ui/failure.js';
import { text } from '../ui/text.js';
import { fill, focusWithin, h, spoken } from './dom.js';
import { language } from './language.js';
import { refreshInfo } from './session.js';

/** @typedef {Record<string, () => Promise<{ render(visit: PageContext): Promise<HTMLElement> }>>} Routes */

const main = /** @type {HTMLElement} */ (document.getElementById('main'));
/** @type {Routes} */
let routes = {};
let drawFrame = () => {};
let leaving = new AbortController();
let hasShownAPage = false;

/** @param {Routes} pages @param {() => void} frame Draws what surrounds a page. */
export function startRouter(pages, frame) {
  [routes, drawFrame] = [pages, frame];
  addEventListener('popstate', refresh);
  document.addEventListener('click', followLink);
  refresh();
}

/** @param {string} address */
export function navigate(address) {
  if (address !== location.pathname + location.search) history.pushState(null, '', address);
  return refresh();
}

/**
 * Changes the address without drawing the page again, so that a reload comes back to the same thing.
 * @param {string} address
 */
export function rewriteAddress(address) {
  history.replaceState(null, '', address);
}

export async function refresh() {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  document.documentElement.lang = language;
  document.body.dataset.page = location.pathname.slice(1) || 'home';
  drawFrame();
  fill(main, h('p', { class: 'loading' }, spoken(text.loading)));

  let markShown = () => {};
  /** @type {Promise<void>} */
  const shown = new Promise((resolve) => (markShown = resolve));
  const content = await build({ params: new URLSearchParams(location.search), signal, shown });
  if (signal.aborted || !content) return;
  fill(main, content);
  const title = content.querySelector('h1')?.textContent;
  document.title = location.pathname === '/' ? 'Wordhall' : `${title} · Wordhall`;
  scrollTo(0, 0);
  if (hasShownAPage || content.querySelector('[data-first-focus]')) focusWithin(content);
  hasShownAPage = true;
  markShown();
}

/** @param {PageContext} visit */
async function build(visit) {
  const [page, server] = await Promise.allSettled([routes[location.pathname](), refreshInfo()]);
  if (visit.signal.aborted) return undefined;
  if (page.status === 'rejected') {
    // The server answers but lacks the module: it was upgraded, and the new page names new assets.
    if (server.status === 'fulfilled' && hasShownAPage) return location.reload();
    // A browser remembers a failed import until the next load.
    return pageFailure(server.status === 'rejected' ? server.reason : page.reason, () => location.reload());
  }
  if (server.status === 'rejected') return pageFailure(server.reason, refresh);
  return page.value.render(visit).catch((error) => pageFailure(error, refresh));
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || wantsNewTab || link.origin !== location.origin || !(link.pathname in routes)) return;
  event.preventDefault();
  navigate(link.pathname + link.search);
}
