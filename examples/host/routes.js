import * as pages from './pages.js';

/** @import { IncomingMessage, RequestListener } from 'node:http' */
/** @import { Reader } from './accounts.js' */

/**
 * @typedef {object} Site
 * @property {string} gamesUrl
 * @property {import('./accounts.js').Accounts} accounts
 * @property {import('./anagrams.js').Anagrams} anagrams
 * @property {import('./webhooks.js').Newsfeed} newsfeed
 */

/** @typedef {{ status?: number, headers?: Record<string, string>, page?: string }} Reply */

const MAX_BODY_BYTES = 64 * 1024;

/**
 * @param {Site} site
 * @returns {RequestListener}
 */
export function routes(site) {
  return async (request, response) => {
    try {
      const { status = 200, headers, page } = await answer(site, request);
      // A page may hold its reader's token, so no cache may keep it.
      const defaults = { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' };
      response.writeHead(status, { ...defaults, ...headers }).end(page);
    } catch (error) {
      console.error(error);
      response.writeHead(500).end('Something went wrong.');
    }
  };
}

/**
 * @param {Site} site
 * @param {IncomingMessage} request
 * @returns {Promise<Reply>}
 */
async function answer(site, request) {
  const { gamesUrl, accounts, anagrams, newsfeed } = site;
  const { pathname, searchParams } = new URL(request.url ?? '/', 'http://localhost');
  const returnTo = searchParams.get('return_to') ?? '';
  const reader = accounts.readerOf(request.headers.cookie);
  const body = await readBody(request);
  if (body === undefined) return { status: 413 };
  const form = new URLSearchParams(body);

  switch (`${request.method} ${pathname}`) {
    case 'GET /': {
      const token = reader && (await accounts.tokenFor(reader));
      const hasSignedOut = !reader && searchParams.has('signed-out');
      const news = newsfeed.latest();
      return { page: pages.front({ reader, token, hasSignedOut, gamesUrl, news }) };
    }
    case 'GET /sign-in':
      return reader ? redirect(await wayBack(site, reader, returnTo)) : { page: pages.signIn() };
    case 'POST /sign-in': {
      const name = form.get('name')?.trim();
      if (!name) return { status: 400, page: pages.signIn() };
      const session = accounts.signIn(name);
      const location = await wayBack(site, session.reader, returnTo);
      return redirect(location, { 'set-cookie': session.cookie });
    }
    case 'POST /sign-out':
      accounts.signOut(request.headers.cookie);
      return redirect('/?signed-out');
    case 'GET /anagrams': {
      const letters = reader && anagrams.lettersFor(reader);
      const leaders = await anagrams.leaders();
      const wasWrong = searchParams.has('wrong');
      return { page: pages.anagrams({ reader, letters, wasWrong, leaders, gamesUrl }) };
    }
    case 'POST /anagrams': {
      if (!reader) return redirect('/sign-in');
      const isRight = await anagrams.answer(reader, form.get('answer') ?? '');
      return redirect(isRight ? '/anagrams' : '/anagrams?wrong');
    }
    case 'POST /webhook': {
      const headers = /** @type {Record<string, string>} */ (request.headers);
      return { status: newsfeed.receive(body, headers) ? 204 : 401 };
    }
    default:
      return { status: 404, page: 'There is no such page.' };
  }
}

/**
 * Anybody can write a link with a `return_to`, so the token goes only to the games' own pages.
 * @param {Site} site
 * @param {Reader} reader
 * @param {string} returnTo
 */
async function wayBack({ gamesUrl, accounts }, reader, returnTo) {
  const url = URL.parse(returnTo);
  if (!url?.href.startsWith(`${gamesUrl}/`)) return '/';
  url.hash = `sso=${await accounts.tokenFor(reader)}`;
  return url.href;
}

/**
 * @param {string} location
 * @param {Record<string, string>} [headers]
 */
function redirect(location, headers) {
  return { status: 303, headers: { location, ...headers } };
}

/**
 * Returns nothing for a body that is too large.
 * @param {IncomingMessage} request
 */
async function readBody(request) {
  const chunks = [];
  let bytes = 0;
  for await (const chunk of request) {
    bytes += chunk.length;
    if (bytes <= MAX_BODY_BYTES) chunks.push(chunk);
  }
  return bytes <= MAX_BODY_BYTES ? Buffer.concat(chunks).toString() : undefined;
}
