import { CONTEST_ID } from './anagrams.js';

/** @import { Reader } from './accounts.js' */
/** @import { Result } from './webhooks.js' */

export const SITE_NAME = 'Example Weekly';

/** @param {string} text */
const escape = (text) => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

/**
 * @param {object} content
 * @param {Reader} [content.reader]
 * @param {string} [content.token]
 * @param {boolean} content.hasSignedOut
 * @param {string} content.gamesUrl
 * @param {Result[]} content.news
 */
export function front({ reader, token, hasSignedOut, gamesUrl, news }) {
  const attributes = ['data-game="define"', 'async'];
  if (token) attributes.push(`data-token="${token}"`);
  // Wordhall keeps a session of its own, which the magazine's sign-out does not end.
  if (hasSignedOut) attributes.push('onload="Wordhall.signOut()"');
  // Readers copy links, so this one gets its token on the way.
  const home = `${gamesUrl}/`;
  const gamesLink = reader ? `/sign-in?return_to=${encodeURIComponent(home)}` : home;
  const items = news.map(
    ({ playerName, contestId }) => `<li>${escape(playerName)} played ${escape(contestId)}.</li>`,
  );
  return layout(
    reader,
    `<h1>Can you name today’s word?</h1>
    <script src="${gamesUrl}/embed.js" ${attributes.join(' ')}></script>
    <p><a href="${gamesLink}">More games</a></p>
    <h2>Latest results</h2>
    <ul>${items.join('') || '<li>Nobody has played yet.</li>'}</ul>`,
  );
}

/** The form posts to the page's own address, and so keeps its `return_to`. */
export function signIn() {
  return layout(
    undefined,
    `<h1>Sign in</h1>
    <p>This example asks for no password. The same name is the same reader.</p>
    <form method="post">
      <label>Your name <input name="name" maxlength="32" required autofocus></label>
      <button>Sign in</button>
    </form>`,
  );
}

/**
 * @param {object} content
 * @param {Reader} [content.reader]
 * @param {string} [content.letters]
 * @param {boolean} content.wasWrong
 * @param {{ rank: number, name: string, score: number }[]} content.leaders
 * @param {string} content.gamesUrl
 */
export function anagrams({ reader, letters, wasWrong, leaders, gamesUrl }) {
  const form = `<form method="post">
      <p>Which word has the letters <strong>${letters}</strong>?</p>
      ${wasWrong ? '<p role="alert">That is not the word.</p>' : ''}
      <label>Your answer <input name="answer" autocomplete="off" required autofocus></label>
      <button>Check</button>
    </form>`;
  const notice = reader ? '<p>You have solved them all.</p>' : '<p>Sign in to play.</p>';
  const items = leaders.map(
    ({ rank, name, score }) => `<li value="${rank}">${escape(name)}: ${score} points</li>`,
  );
  return layout(
    reader,
    `<h1>Anagrams</h1>
    ${letters ? form : notice}
    <h2>Leaders</h2>
    <ol>${items.join('')}</ol>
    <p><a href="${gamesUrl}/leaderboards?game=${CONTEST_ID}">The whole board</a></p>`,
  );
}

/**
 * @param {Reader | undefined} reader
 * @param {string} main
 */
function layout(reader, main) {
  const account = reader
    ? `Signed in as ${escape(reader.name)} <button>Sign out</button>`
    : '<a href="/sign-in">Sign in</a>';
  return `<!doctype html>
<html lang="en">
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${SITE_NAME}</title>
  <link rel="icon" href="data:,">
  <style>
    body { max-width: 40rem; margin: auto; padding: 1rem; font: 1.1rem/1.5 Georgia, serif; }
    nav { display: flex; flex-wrap: wrap; gap: 0 1rem; padding: 0.5rem 0; border-bottom: 3px double; }
    nav form { margin-left: auto; }
    h1 { line-height: 1.2; }
    a { color: #8b1a1a; }
    input, button { font: inherit; }
  </style>
  <nav>
    <a href="/">${SITE_NAME}</a>
    <a href="/anagrams">Anagrams</a>
    <form method="post" action="/sign-out">${account}</form>
  </nav>
  <main>${main}</main>
</html>`;
}
