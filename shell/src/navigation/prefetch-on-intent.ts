import { matchRoutes } from 'react-router-dom';
import type { Site } from '../site.ts';

/** A pointer that only crosses a link shows no intent. */
const DWELL_MS = 60;

/**
 * Fetches a page's files into the browser's cache when a link to it is pointed at, touched or focused. It imports
 * nothing, because a module that fails to arrive is never fetched again.
 */
export function prefetchOnIntent(files: Site['files']): void {
  const routes = Object.keys(files).map((path) => ({ path }));
  const filesFor = (path: string): string[] => files[matchRoutes(routes, path)?.[0]?.route.path ?? ''] ?? [];
  const asked = new Set(filesFor(location.pathname));
  let dwelling: ReturnType<typeof setTimeout> | undefined;

  function prefetch({ target }: Event): void {
    const link = target instanceof Element ? target.closest('a') : null;
    if (link?.origin !== location.origin) return;
    for (const file of filesFor(link.pathname)) {
      if (asked.has(file)) continue;
      asked.add(file);
      // oxlint-disable-next-line no-restricted-globals -- This only reads a file.
      fetch(file, { priority: 'low' })
        .then((response) => response.blob())
        .catch(() => asked.delete(file));
    }
  }

  addEventListener('pointerover', (event) => (dwelling = setTimeout(prefetch, DWELL_MS, event)));
  addEventListener('pointerout', () => clearTimeout(dwelling));
  addEventListener('pointerdown', prefetch);
  addEventListener('focusin', prefetch);
}
