/** What the router gives a page. */
interface PageContext {
  params: URLSearchParams;
  /** Aborted when the player leaves the page. */
  signal: AbortSignal;
  /** Resolves once the page is in the document. */
  shown: Promise<void>;
}

/** The `detail` of an embed's events. It never holds an answer or a guess. */
interface PlayDetail {
  game: string;
  language?: string;
  /** Its date, or its code if it has no day. */
  puzzle?: string;
  date?: string;
  code?: string;
  /** Once the game has ended. */
  result?: { won: boolean; guesses: number; score?: number };
}

/** From an embedded page to embed.js. Lengths are pixels, from the frame's top. */
type FrameMessage =
  | { type: 'hello' }
  | { type: 'shown'; title: string }
  | { type: 'height'; height: number }
  | { type: 'reveal'; top: number; height: number }
  | { type: 'leaving-to-sign-in'; address: string }
  | { type: 'event'; name: 'start' | 'finish' | 'share'; detail: PlayDetail }
  | { type: 'save'; key: string; value: unknown };

/** From embed.js to its frame. */
type HostMessage =
  | { type: 'welcome'; token: string | undefined; mustAsk: boolean; saved: [string, unknown][] }
  | { type: 'saved'; key: string; value: unknown }
  | { type: 'view'; top: number; height: number; pageUrl: string; shareUrl: string }
  | { type: 'sign-in'; token: string }
  | { type: 'sign-out' };

interface Window {
  /** Set by embed.js in a host's page. `ready` resolves once its games are shown. */
  Wordhall?: { ready: Promise<void>; signIn(jwt: string): void; signOut(): void };
  /** Set by Telegram's own apps in a Mini App. */
  TelegramWebviewProxy?: { postEvent(name: string, data: string): void };
  /** Where those apps deliver their events. */
  Telegram?: { WebView: { receiveEvent(eventType: string): void } };
}
