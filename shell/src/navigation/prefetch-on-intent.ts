import { matchRoutes } from 'react-router-dom';
import { ROUTE_FILES_PATH, type RouteFiles } from '../site.ts';

/** A pointer that only crosses a link shows no intent. */
const DWELL_MS = 60;

// oxlint-disable-next-line no-restricted-globals -- This only reads a file.
const read = (file: string): Promise<Response> => fetch(file, { priority: 'low' });

/**
 * Fetches a page's files into the browser's cache when a link to it is pointed at, touched or focused. It imports
 * nothing, because a module that fails to arrive is never fetched again.
 */
export function prefetchOnIntent(): void {
  let routes: Promise<RouteFiles> | undefined;
  const asked = new Set<string>();
  let dwelling: ReturnType<typeof setTimeout> | undefined;

  async function prefetch({ target }: Event): Promise<void> {
    // Any first touch asks for the list, so that it is usually here before a link is touched.
    routes ??= read(ROUTE_FILES_PATH)
      .then((response) => (response.ok ? response.json() : []))
      .catch(() => []);
    const link = target instanceof Element ? target.closest('a') : null;
    if (link?.origin !== location.origin) return;
    for (const file of matchRoutes(await routes, link.pathname)?.[0]?.route.files ?? []) {
      if (asked.has(file)) continue;
      asked.add(file);
      read(file)
        .then((response) => response.blob())
        .catch(() => asked.delete(file));
    }
  }

  addEventListener('pointerover', (event) => (dwelling = setTimeout(prefetch, DWELL_MS, event)));
  addEventListener('pointerout', () => clearTimeout(dwelling));
  addEventListener('pointerdown', prefetch);
  addEventListener('focusin', prefetch);
}
