// Puts a game in an article, in the place of its script tag:
//
//   <script src="https://games.example/embed.js" data-game="define" async></script>
//
//   data-game      a page of the site, such as define, challenge or doantu/daily
//   data-token     the host's JWT for its reader
//   data-language  en or vi; otherwise the browser's
//   data-theme     light or dark; otherwise the system's
//
// Wordhall.signIn(jwt) and Wordhall.signOut() then act on every game in the page.

(() => {
  const FIRST_HEIGHT = 480;
  /** How long a game that does not load may keep the next one in the page waiting. */
  const PATIENCE_MS = 8000;
  /** After this long, a sign-in counts as abandoned. */
  const SIGN_IN_MS = 30 * 60_000;

  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const { game = '', language = '', theme = '' } = script.dataset;
  const root = new URL('.', script.src);
  if (!/^[a-z/]*$/.test(game) || game.startsWith('/')) {
    console.error(`Wordhall: data-game="${game}" names no game.`);
    return;
  }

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
    tell({ type: 'view', ...view(), pageUrl: location.href });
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
   * Keeps what the frame could not, since the browser denies it storage.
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
          `WORDHALL_EMBED_ORIGINS lists ${location.origin}.`,
      );
    }, PATIENCE_MS),
  );

  const settings = new URLSearchParams({ origin: location.origin, game, language, theme });
  frame.name = `wordhall-embed?${settings}`;
  frame.src = root + game;
  frame.title = game;
  frame.className = 'wordhall-embed';
  frame.allow = 'clipboard-write; web-share';
  frame.style.cssText = `display: block; width: 100%; height: ${FIRST_HEIGHT}px; border: 0`;
  script.after(frame);
})();
