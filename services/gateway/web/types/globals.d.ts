/** What the router gives a page. */
interface PageContext {
  params: URLSearchParams;
  /** Aborted when the player leaves the page. */
  signal: AbortSignal;
  /** Resolves once the page is in the document. */
  shown: Promise<void>;
}

interface Window {
  /** Set by Telegram's own apps in a Mini App. */
  TelegramWebviewProxy?: { postEvent(name: string, data: string): void };
  /** Where those apps deliver their events. */
  Telegram?: { WebView: { receiveEvent(eventType: string): void } };
}
