// Shows the section that the address names.

import { fill, focusWithin, h, screenReaderOnly } from '../../core/dom.js';
import { isWorthRetrying } from '../../ui/failure.js';
import { hideToast, showToast } from '../../ui/toast.js';
import { button } from '../../ui/widgets.js';
import { operator, refreshSession } from '../session.js';
import { explain } from '../ui/failure.js';
import { messagePage } from '../ui/layout.js';
import { addressOf, currentAddress, invitationInAddress } from './address.js';
import { rememberFocus } from './focus.js';
import { drawMasthead } from './masthead.js';
import { drawMenu } from './menu.js';
import { offeredSections, permittedSections } from './sections.js';
import { invitationPage, signedOutPage } from './sign-in.js';

const main = /** @type {HTMLElement} */ (document.getElementById('main'));
let latestDraw = 0;

export function startRouter() {
  addEventListener('hashchange', openPage);
  draw();
}

/**
 * Draws the page again from the server, and keeps the user's place in it.
 * @param {string} [news] What has just been done.
 */
export async function refresh(news) {
  const restoreFocus = rememberFocus(main);
  if (!(await draw())) return;
  restoreFocus();
  if (news) showToast(news);
}

/**
 * Changes a filter of the page, in the address too, so that a reload comes back to the same thing.
 * @param {Record<string, string>} changes
 */
export function setParams(changes) {
  const { section, params } = currentAddress();
  history.replaceState(null, '', addressOf(section, { ...Object.fromEntries(params), ...changes }));
  return refresh();
}

async function openPage() {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  hideToast();
  fill(main, h('p', { class: 'loading' }, screenReaderOnly('Loading…')));
  if (!(await draw())) return;
  scrollTo(0, 0);
  focusWithin(main);
}

/** Returns false if a later page overtook this one. */
async function draw() {
  const thisDraw = ++latestDraw;
  const content = await build().catch(failurePage);
  if (thisDraw !== latestDraw) return false;
  drawMasthead();
  drawMenu();
  fill(main, content);
  const heading = main.querySelector('h1')?.textContent;
  document.title = `${heading} · ${document.documentElement.dataset.siteName} console`;
  return true;
}

/** @returns {Promise<HTMLElement>} */
async function build() {
  await refreshSession();
  const invitation = invitationInAddress();
  if (invitation) return invitationPage(invitation);
  if (!operator) return signedOutPage();

  const permitted = permittedSections();
  const { section: id, params } = currentAddress();
  const section = offeredSections().find((each) => each.id === id) ?? permitted[0];
  if (!permitted.includes(section)) {
    return messagePage('Not part of your role', h('p', {}, 'Ask an owner if you need this page.'));
  }
  if (section.id !== id) history.replaceState(null, '', addressOf(section.id));
  const { render } = await import(`../${section.module}`);
  return render(params);
}

/** @param {unknown} error */
function failurePage(error) {
  return messagePage(
    'That did not load',
    h('p', { role: 'alert' }, explain(error)),
    // A browser remembers a failed import until the next load.
    isWorthRetrying(error) && button('Retry', () => location.reload(), 'primary'),
  );
}
