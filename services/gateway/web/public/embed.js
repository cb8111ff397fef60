// Puts a game in an article, in the place of its script tag:
//
//   <script src="https://games.example/embed.js" data-game="define" async></script>
//
//   data-game      a page of the site, such as define, challenge or doantu/daily
//   data-date      that day's puzzle, such as 2031-05-01; otherwise today's
//   data-code      a puzzle without a day
//   data-target    a selector for the element that the game goes into
//   data-token     the host's JWT for its reader
//   data-language  en or vi; otherwise the browser's
//   data-theme     light or dark; otherwise the system's
//
// Wordhall.signIn(jwt) and Wordhall.signOut() then act on every game in the page. Its document gets
// the events wordhall:start, wordhall:finish and wordhall:share.

(() => {
  const FIRST_HEIGHT = 480;
  /** How long a game that does not load may keep the next one in the page waiting. */
  const PATIENCE_MS = 8000;
  /** After this long, a sign-in counts as abandoned. */
  const SIGN_IN_MS = 30 * 60_000;
  const EVENTS = ['start', 'finish', 'share'];

  // A module is not told its tag, and runs only once however many tags name it.
  const tags = document.currentScript
    ? [document.currentScript]
    : document.querySelectorAll('script[type="module"][src*="embed.js"][data-game]');
  if (tags.length === 0) complain('embed.js cannot find its script tag, which needs a data-game.');
  for (const tag of tags) if (tag instanceof HTMLScriptElement) start(tag);

  /** @param {string} cause */
  function complain(cause) {
    console.error(`Wordhall: ${cause}`);
  }

  /** @param {HTMLScriptElement} script */
  async function start(script) {
    const fault = faultOf(script.dataset);
    if (fault) return complain(fault);
    const frame = makeFrame(script);
    const { target } = script.dataset;
    if (!target && script.closest('body')) return script.after(frame);
    const place = await waitFor(target || 'body');
    if (!place) return complain(`data-target="${target}" matches no element of this page.`);
    if (!target) {
      complain(
        'the tag is not in the body, so the game goes at its end. Choose a place with data-target.',
      );
    }
    return place.append(frame);
  }

  /** @param {DOMStringMap} attributes */
  function faultOf({ game = '', date, code, target }) {
    if (!/^[a-z/]*$/.test(game) || game.startsWith('/')) {
      return `data-game="${game}" names no game.`;
    }
    if (date && !/^\d{4}-\d\d-\d\d$/.test(date)) {
      return `data-date="${date}" is not a date such as 2031-05-01.`;
    }
    if (date && code) return 'a tag takes data-date or data-code, and not both.';
    if (!/^https?:/.test(window.origin)) {
      return 'this page has no origin. Serve it over HTTP, or give its sandbox allow-same-origin.';
    }
    try {
      if (target) document.querySelector(target);
      return undefined;
    } catch {
      return `data-target="${target}" is not a selector.`;
    }
  }

  /**
   * A tag manager may run before the page has drawn the element.
   * @param {string} selector
   * @returns {Promise<Element | null>}
   */
  async function waitFor(selector) {
    if (document.readyState === 'loading') {
      await new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve));
    }
    return new Promise((resolve) => {
      const observer = new MutationObserver(look);
      function finish() {
        observer.disconnect();
        resolve(document.querySelector(selector));
      }
      function look() {
        if (document.querySelector(selector)) finish();
      }
      observer.observe(document, { childList: true, subtree: true });
      setTimeout(finish, PATIENCE_MS);
      look();
    });
  }

  /** A srcdoc frame has no address of its own, and stands for the page around it. */
  function articleWindow() {
    /** @type {Window} */
    let article = window;
    while (article.location.protocol === 'about:' && article.frameElement) article = article.parent;
    return article;
  }

  /** The canonical address comes first, since the reader's own may hold a token or a campaign. */
  function addressToShare() {
    const { document, location } = articleWindow();
    const canonical = document.querySelector('link[rel="canonical"]');
    const href = canonical && /** @type {HTMLLinkElement} */ (canonical).href;
    return href && /^https?:/.test(href) ? href : location.href.split('#')[0];
  }

  /**
   * Returns the game's frame, which this page is ready to talk to.
   * @param {HTMLScriptElement} script
   */
  function makeFrame(script) {
    const { game = '', language = '', theme = '', date, code } = script.dataset;
    const root = new URL('.', script.src);
    const earlier = window.Wordhall?.ready && window.Wordhall;
    const storagePrefix = `wordhall-embed ${root} `;
    const departureKey = `${storagePrefix}leftToSignIn`;
    const otherEmbeds = new BroadcastChannel(storagePrefix);
    const frame = document.createElement('iframe');
    /** @type {HostMessage | undefined} */
    let waitingMessage;
    const isExpected = takeDeparture();
    const tokenInAddress = takeTokenFromAddress();
    // The host wrote the tag, but anybody may have written the address.
    let token = script.dataset.token || tokenInAddress;
    const mustAsk = !script.dataset.token && !isExpected;
    let hasAnswered = false;
    let isShown = false;
    let markReady = () => {};

    /** @param {HostMessage} message */
    function tell(message) {
      if (hasAnswered) frame.contentWindow?.postMessage(message, root.origin);
    }

    /** @param {FrameMessage | null} message */
    function receive(message) {
      switch (message?.type) {
        case 'hello':
          hasAnswered = true;
          isShown = false;
          // One game at a time, or each would make a player of its own.
          Promise.resolve(earlier?.ready).then(welcome);
          break;
        case 'shown':
          isShown = true;
          frame.title = message.title;
          markReady();
          if (waitingMessage) tell(waitingMessage);
          waitingMessage = undefined;
          break;
        case 'height':
          frame.style.height = `${message.height}px`;
          tellView();
          break;
        case 'reveal':
          reveal(message);
          break;
        case 'leaving-to-sign-in':
          noteDeparture();
          window.open(message.address, '_top');
          break;
        case 'event':
          if (!EVENTS.includes(message.name)) break;
          document.dispatchEvent(
            new CustomEvent(`wordhall:${message.name}`, { detail: message.detail }),
          );
          break;
        case 'save':
          save(message.key, message.value);
      }
    }

    function welcome() {
      tellView();
      tell({ type: 'welcome', token, mustAsk, saved: loadSaved() });
      // It will have expired by the time that the frame reloads.
      token = undefined;
    }

    /** @param {HostMessage} message */
    function tellOnceShown(message) {
      if (isShown) tell(message);
      else waitingMessage = message;
    }

    /** The screen, less any sticky header that the page declares, from the frame's top. */
    function view() {
      const covered = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
      return { top: covered - frame.getBoundingClientRect().top, height: innerHeight - covered };
    }

    function tellView() {
      tell({
        type: 'view',
        ...view(),
        pageUrl: articleWindow().location.href,
        shareUrl: addressToShare(),
      });
    }

    /**
     * Scrolls as little as shows a part of the frame, or its start if it is taller than the screen.
     * @param {{ top: number, height: number }} part
     */
    function reveal(part) {
      const { top, height } = view();
      const toStart = part.top - top;
      const toEnd = toStart + part.height - height;
      const showsEnough = part.height > height ? toStart <= height / 2 : toEnd <= 0;
      if (toStart < 0 || !showsEnough) scrollBy(0, Math.min(toStart, Math.max(toEnd, 0)));
    }

    /** The host's sign-in page sends a reader back with this, to an article as to the games. */
    function takeTokenFromAddress() {
      const given = location.hash.match(/^#sso=(.+)/)?.[1];
      if (given) history.replaceState(history.state, '', location.pathname + location.search);
      return given;
    }

    /** The reader is leaving to sign in, so the token that they bring back needs no question. */
    function noteDeparture() {
      try {
        sessionStorage.setItem(departureKey, String(Date.now()));
      } catch {
        // They will be asked.
      }
    }

    /** Whether this tab has just left to sign in. Any return uses that up, with a token or without. */
    function takeDeparture() {
      try {
        const leftAt = Number(sessionStorage.getItem(departureKey));
        sessionStorage.removeItem(departureKey);
        return Date.now() - leftAt < SIGN_IN_MS;
      } catch {
        return false;
      }
    }

    /**
     * Keeps what the frame could not, or may lose: a browser may deny it storage, or clear it on closing.
     * @param {string} key
     * @param {unknown} value
     */
    function save(key, value) {
      try {
        if (value === null) localStorage.removeItem(storagePrefix + key);
        else localStorage.setItem(storagePrefix + key, JSON.stringify(value));
      } catch {
        // This page has none either, so the player lasts as long as it does.
      }
      otherEmbeds.postMessage({ type: 'saved', key, value });
    }

    /** @returns {[string, unknown][]} */
    function loadSaved() {
      try {
        return Object.entries(localStorage)
          .filter(([key]) => key.startsWith(storagePrefix))
          .map(([key, value]) => [key.slice(storagePrefix.length), JSON.parse(value)]);
      } catch {
        return [];
      }
    }

    window.Wordhall = {
      ready: new Promise((resolve) => {
        markReady = resolve;
        setTimeout(resolve, PATIENCE_MS);
      }),
      signIn(jwt) {
        earlier?.signIn(jwt);
        tellOnceShown({ type: 'sign-in', token: jwt });
      },
      signOut() {
        earlier?.signOut();
        tellOnceShown({ type: 'sign-out' });
      },
    };

    addEventListener('message', (event) => {
      if (event.source === frame.contentWindow && event.origin === root.origin) receive(event.data);
    });
    addEventListener('scroll', tellView, { capture: true, passive: true });
    addEventListener('resize', tellView);
    addEventListener('pageshow', (event) => event.persisted && takeDeparture());
    otherEmbeds.addEventListener('message', (event) => tell(event.data));
    frame.addEventListener('load', () =>
      setTimeout(() => {
        if (hasAnswered || !frame.isConnected) return;
        console.error(
          `Wordhall: ${frame.src} does not answer. Check that the site offers this game, and that ` +
            `WORDHALL_EMBED_ORIGINS lists ${window.origin}.`,
        );
      }, PATIENCE_MS),
    );

    // A game in several languages has a puzzle in each on the same day.
    const puzzle = Object.entries({ date, code, language: date && language }).flatMap(
      ([name, value]) => (value ? [[name, value]] : []),
    );
    const query = puzzle.length > 0 ? `?${new URLSearchParams(puzzle)}` : '';
    const settings = new URLSearchParams({ origin: window.origin, game, query, language, theme });
    frame.name = `wordhall-embed?${settings}`;
    frame.src = root + game + query;
    frame.title = game;
    frame.className = 'wordhall-embed';
    frame.allow = 'clipboard-write; web-share';
    frame.style.cssText = `display: block; width: 100%; height: ${FIRST_HEIGHT}px; border: 0`;
    return frame;
  }
})();
