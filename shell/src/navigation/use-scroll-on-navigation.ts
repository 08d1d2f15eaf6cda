import { useLocation } from '@filmhold/web-kit/shared.ts';
import { type RefObject, useLayoutEffect, useRef } from 'react';
import { NavigationType, useNavigationType } from 'react-router-dom';
import { whilePageSettles } from './while-page-settles.ts';

const SAVE_DELAY_MS = 150;

/**
 * Back, forward and reload return to where the visitor was. A hash scrolls to its element, under the page's
 * `scroll-padding`. Any other new page starts at the top. The browser's own handling does not wait for a page's data.
 */
export function useScrollOnNavigation(mainRef: RefObject<HTMLElement | null>): void {
  const { key, pathname, search, hash } = useLocation();
  const type = useNavigationType();
  const previousPath = useRef<string>(undefined);

  useLayoutEffect(() => {
    const main = mainRef.current;
    const isFirstPage = previousPath.current === undefined;
    const samePage = previousPath.current === pathname;
    previousPath.current = pathname;
    // A page that came as HTML may have been scrolled before any script arrived.
    if (!main || (isFirstPage && scrollY > 0)) return undefined;

    const saved = type === NavigationType.Pop ? savedPosition() : undefined;
    if (saved !== undefined) return whilePageSettles(main, () => scrollTo(0, saved));
    // The browser has been to this element already, and the visitor has gone back to the top.
    if (isFirstPage && elementOf(hash)) return undefined;
    if (samePage && type === NavigationType.Replace && !hash) return undefined;
    scrollTo(0, 0);
    return hash ? whilePageSettles(main, () => elementOf(hash)?.scrollIntoView()) : undefined;
  }, [mainRef, type, key, pathname, search, hash]);

  useLayoutEffect(keepPositionInHistory, []);
}

const savedPosition = (): number | undefined => (history.state as { scrollY?: number } | null)?.scrollY;

/** The position is kept in the history entry itself, which also outlives the document. */
function keepPositionInHistory(): () => void {
  history.scrollRestoration = 'manual';
  const listeners = new AbortController();
  const { signal } = listeners;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function save(): void {
    clearTimeout(timer);
    if (scrollY !== (savedPosition() ?? 0)) history.replaceState({ ...history.state, scrollY }, '');
  }
  // Browsers limit how often the history may be written.
  function saveSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_DELAY_MS);
  }

  addEventListener('scroll', saveSoon, { signal });
  addEventListener('click', save, { signal, capture: true });
  return () => listeners.abort();
}

function elementOf(hash: string): HTMLElement | null {
  try {
    return document.getElementById(decodeURIComponent(hash.slice(1)));
  } catch {
    return null;
  }
}
