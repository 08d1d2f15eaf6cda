import type { LiveChange } from '@filmhold/contracts/common/live';

const FIRST_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 60_000;

export interface StreamListeners {
  /** Whatever happened before this moment was missed. */
  onOpen: () => void;
  onChange: (change: LiveChange) => void;
  /** The server refused the stream. It is tried again later. */
  onRefused: () => void;
}

/** Only while the tab shows: over HTTP/1.1 a browser has six connections to the site, for all its tabs. */
export function keepStreamOpen({ onOpen, onChange, onRefused }: StreamListeners, signal: AbortSignal): void {
  let stream: EventSource | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let waitMs = FIRST_WAIT_MS;

  function close(): void {
    clearTimeout(retry);
    stream?.close();
  }

  function reopen(): void {
    close();
    if (document.hidden || signal.aborted) return;
    stream = new EventSource('/api/events');
    stream.addEventListener('open', () => {
      waitMs = FIRST_WAIT_MS;
      onOpen();
    });
    stream.addEventListener('message', ({ data }) => onChange(JSON.parse(data as string) as LiveChange));
    stream.addEventListener('error', () => {
      // The browser mends a broken connection by itself, but gives up for good after an answer such as 401 or 503.
      if (stream?.readyState !== EventSource.CLOSED) return;
      retry = setTimeout(reopen, waitMs * (0.5 + Math.random() / 2));
      waitMs = Math.min(2 * waitMs, LONGEST_WAIT_MS);
      onRefused();
    });
  }

  document.addEventListener('visibilitychange', reopen, { signal });
  // A connection made on the previous network can be dead without a word.
  addEventListener('online', reopen, { signal });
  signal.addEventListener('abort', close);
  reopen();
}
