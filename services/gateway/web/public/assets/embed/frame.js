// The frame's side of its conversation with embed.js.

import { TOKEN_KEY } from '../core/api.js';
import { embed, setArticleLink, tellHost } from '../core/embed.js';
import { setHostToken } from '../core/host-sign-in.js';
import { refresh } from '../core/router.js';
import { loadMembership, signOut, signOutOthers } from '../core/session.js';
import { adopt, copyToHost, load } from '../core/storage.js';
import { setReturnAddress } from '../ui/sign-in.js';
import { reportHeight, setView } from './layout.js';

/**
 * Resolves once the host's page has handed over all that decides who plays.
 * @returns {Promise<void>}
 */
export function connect() {
  return new Promise((resolve) => {
    addEventListener('message', (event) => {
      if (event.source !== parent || event.origin !== embed?.origin) return;
      receive(event.data);
      if (event.data?.type === 'welcome') resolve();
    });
    reportHeight();
    tellHost({ type: 'hello' });
  });
}

/** @param {HostMessage | null} message */
function receive(message) {
  switch (message?.type) {
    case 'welcome':
      for (const [key, value] of message.saved) if (load(key) === null) adopt(key, value);
      if (load(TOKEN_KEY)) copyToHost(TOKEN_KEY);
      if (message.token) setHostToken(message.token, message.mustAsk);
      break;
    case 'saved':
      adopt(message.key, message.value);
      break;
    case 'view':
      setView(message);
      setReturnAddress(message.pageUrl);
      setArticleLink(message.shareUrl);
      break;
    case 'sign-in':
      setHostToken(message.token);
      refresh();
      break;
    case 'sign-out':
      signOutMember().then(refresh, refresh);
  }
}

/** A guest stays, since nothing could bring their games back. */
async function signOutMember() {
  if (!(await loadMembership())) return;
  // In another site's frame the cookie of the games' own pages is out of reach, so it is revoked.
  const revoked = load(TOKEN_KEY) ? signOutOthers() : Promise.resolve();
  await revoked.finally(signOut);
}
