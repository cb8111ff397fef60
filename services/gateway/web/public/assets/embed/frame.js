// The frame's side of its conversation with embed.js.

import { embed, tellHost } from '../core/embed.js';
import { setHostToken } from '../core/host-sign-in.js';
import { refresh } from '../core/router.js';
import { loadMembership, signOut } from '../core/session.js';
import { adopt, load } from '../core/storage.js';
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
      if (message.token) setHostToken(message.token, message.mustAsk);
      break;
    case 'saved':
      adopt(message.key, message.value);
      break;
    case 'view':
      setView(message);
      setReturnAddress(message.pageUrl);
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
  if (await loadMembership()) await signOut();
}
