// Stands before the server on loopback, and adds watcher.js to its pages. WebKit's driver can
// neither report a page's errors nor run a script before the page's own.

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, request as forward } from 'node:http';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { text } from 'node:stream/consumers';

const WATCHER = readFileSync(join(import.meta.dirname, 'watcher.js'));
const WATCHER_PATH = '/watcher.js';

/** Resolves to the origin that a browser is to use. */
export async function startRelay(serverUrl, defer) {
  const relay = createServer((request, response) => {
    if (request.url === WATCHER_PATH) {
      response.setHeader('content-type', 'text/javascript').end(WATCHER);
    } else pass(request, response, serverUrl).catch(() => response.destroy());
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  defer(() => relay.close().closeAllConnections());
  return `http://127.0.0.1:${relay.address().port}`;
}

async function pass(request, response, serverUrl) {
  const { method, url: path, headers } = request;
  if (headers.accept?.includes('text/html')) delete headers['accept-encoding'];
  const onward = forward(serverUrl, { method, path, headers, agent: false });
  const [reply] = await once(
    pipeline(request, onward, () => {}),
    'response',
  );
  if (!reply.headers['content-type']?.startsWith('text/html')) {
    response.writeHead(reply.statusCode, reply.headers).flushHeaders();
    pipeline(reply, response, () => {});
    return;
  }
  const page = (await text(reply)).replace('<script', `<script src="${WATCHER_PATH}"></script>$&`);
  delete reply.headers['content-length'];
  response.writeHead(reply.statusCode, reply.headers).end(page);
}
