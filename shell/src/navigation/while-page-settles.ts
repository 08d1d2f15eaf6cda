const SETTLE_MS = 10_000;
const VISITOR_EVENTS = ['keydown', 'pointerdown', 'wheel'];

/** Runs `adjust` now and whenever the page's data changes it, until the visitor takes over. Returns its own stop. */
export function whilePageSettles(page: HTMLElement, adjust: () => void): () => void {
  const listeners = new AbortController();
  const changes = new MutationObserver(adjust);
  const resizes = new ResizeObserver(adjust);
  const timer = setTimeout(stop, SETTLE_MS);

  function stop(): void {
    clearTimeout(timer);
    listeners.abort();
    changes.disconnect();
    resizes.disconnect();
  }

  for (const type of VISITOR_EVENTS) addEventListener(type, stop, { signal: listeners.signal, passive: true });
  changes.observe(page, { childList: true, subtree: true });
  resizes.observe(page);
  adjust();
  return stop;
}
