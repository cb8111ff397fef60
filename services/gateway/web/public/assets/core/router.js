// Shows the page of the address, and follows the client's own links without a reload.

import { OFFERED_GAMES, pathsOf, setAccent } from '../games.js';
import { explain, pageFailure } from '../ui/failure.js';
import { hideToast, showToast } from '../ui/toast.js';
import { drawTopBar } from '../ui/top-bar.js';
import { askEarly, forgetEarlyReplies } from './api.js';
import { closeDialogs, fill, focusWithin, h, reveal, screenReaderOnly } from './dom.js';
import { readDrafts, restoreDrafts } from './drafts.js';
import { embed, tellHost } from './embed.js';
import { keepFresh, startWatching } from './freshness.js';
import { signInFromHost, takeRefusal } from './host-sign-in.js';
import { language, loadMessages, messages } from './language.js';
import { info, isReturning, playsByCookie, refreshInfo, withFreshInfo } from './session.js';
import { currentPath, site, withBase, withoutBase } from './site.js';
import { showBackButton } from './telegram.js';

/** The page at /name is the module name/page.js. Any other link is left to the browser. */
const PATHS = ['/', '/leaderboards', '/profile', ...OFFERED_GAMES.flatMap(pathsOf)];

const main = /** @type {HTMLElement} */ (document.getElementById('main'));
let drawHeader = () => {};
let pageController = new AbortController();
let hasShownAPage = false;
/**
 * What was typed on this page. It outlasts a failed load of the page.
 * @type {[string, string][]}
 */
let drafts = [];

/** @param {() => void} header Draws what stands above every page. */
export function startRouter(header) {
  drawHeader = header;
  addEventListener('popstate', openPage);
  document.addEventListener('click', followLink);
  startWatching(startAfresh);
  openPage();
}

async function startAfresh() {
  const { player, isBanned } = info;
  await refresh();
  if (isBanned) return;
  showToast(player ? messages.common.nowPlayingAs(player.name) : messages.common.signedOut);
}

/** @param {string} address */
export function navigate(address) {
  // A frame shares the article's history, and Back should leave the article.
  if (embed) rewriteAddress(address);
  else if (address !== currentPath() + location.search) {
    history.pushState({ hasPrevious: true }, '', withBase(address));
  }
  return openPage();
}

/** Closes a dialog, or else leaves the page without leaving the site. */
export function goBack() {
  const dialog = document.querySelector('dialog');
  if (dialog) return dialog.close();
  if (history.state?.hasPrevious) return history.back();
  rewriteAddress('/');
  return openPage();
}

/**
 * Changes the address without drawing the page again, so that a reload comes back to the same
 * thing.
 * @param {string} address
 */
export function rewriteAddress(address) {
  history.replaceState(history.state, '', withBase(address));
}

/**
 * Keeps a page true by drawing it again whenever what it was drawn from has changed.
 * @template State
 * @param {AbortSignal} signal
 * @param {State} shown
 * @param {() => Promise<State>} load
 * @param {number[]} [changesAt]
 */
export function refreshWhenChanged(signal, shown, load, changesAt) {
  const update = async () => {
    const hasChanged = JSON.stringify(await load()) !== JSON.stringify(shown);
    if (hasChanged && !signal.aborted) await refresh();
  };
  keepFresh(signal, update, changesAt);
}

/**
 * Names the page in its tab, after any news that should call the player back to it.
 * @param {string} [news]
 */
export function drawTitle(news) {
  const heading = currentPath() !== '/' && main.querySelector('h1')?.textContent;
  document.title = [news, heading, site.name].filter(Boolean).join(' · ');
}

/** Draws the page again, with what was typed in it. */
export function refresh() {
  if (main.querySelector('input')) drafts = readDrafts(main);
  return drawPage();
}

function openPage() {
  drafts = [];
  return drawPage();
}

async function drawPage() {
  pageController.abort();
  pageController = new AbortController();
  const { signal } = pageController;
  closeDialogs();
  hideToast();
  drawLayout();
  fill(main, h('p', { class: 'loading' }, screenReaderOnly(messages.common.loading)));

  let markShown = () => {};
  /** @type {Promise<void>} */
  const shown = new Promise((resolve) => (markShown = resolve));
  const content = await build({ params: new URLSearchParams(location.search), signal, shown });
  forgetEarlyReplies();
  if (signal.aborted || !content) return;
  if (document.documentElement.lang !== language) drawLayout();
  drawTopBar();
  fill(main, content);
  restoreDrafts(main, drafts);
  drawTitle();
  scrollTo(0, 0);
  if (embed && hasShownAPage) reveal(document.body);
  if (hasShownAPage || content.querySelector('[data-first-focus]')) focusWithin(content);
  hasShownAPage = true;
  markShown();
  tellHost({ type: 'shown', title: document.title });
  const refusal = takeRefusal();
  if (refusal) showToast(explain(refusal));
}

const pageName = () => currentPath().slice(1) || 'home';

function drawLayout() {
  document.documentElement.lang = language;
  setAccent(document.body, pageName().split('/')[0]);
  showBackButton(currentPath() !== '/');
  drawHeader();
}

/**
 * A page may name its `firstRequests`, which then travel beside the one that asks who is playing.
 * Those that need no player are its `publicRequests`.
 * @param {URLSearchParams} params
 * @returns {Promise<{ render(context: PageContext): Promise<HTMLElement> }>}
 */
async function importPage(params) {
  const [page] = await Promise.all([import(`../${pageName()}/page.js`), loadMessages()]);
  if (!info && playsByCookie) {
    page.publicRequests?.(params).forEach(askEarly);
    if (isReturning()) page.firstRequests?.(params).forEach(askEarly);
  }
  return page;
}

/** @param {PageContext} context */
async function build(context) {
  const [page, server] = await Promise.allSettled([
    importPage(context.params),
    signInFromHost().then(refreshInfo),
  ]);
  if (context.signal.aborted) return undefined;
  if (page.status === 'rejected') {
    // The server answers but lacks the module: it was upgraded, and the new page names new assets.
    if (server.status === 'fulfilled' && hasShownAPage) return location.reload();
    // A browser remembers a failed import until the next load.
    return pageFailure(server.status === 'rejected' ? server.reason : page.reason, () =>
      location.reload(),
    );
  }
  if (server.status === 'rejected') return pageFailure(server.reason, refresh);
  return withFreshInfo(() => page.value.render(context)).catch((error) =>
    pageFailure(error, refresh),
  );
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || wantsNewTab || link.origin !== location.origin) return;
  const path = withoutBase(link.pathname);
  if (!PATHS.includes(path) || link.pathname !== withBase(path)) return;
  event.preventDefault();
  navigate(path + link.search);
}
