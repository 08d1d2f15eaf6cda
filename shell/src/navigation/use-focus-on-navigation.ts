import { useLocation } from '@filmhold/web-kit/shared.ts';
import { type RefObject, useEffect, useRef } from 'react';
import { whilePageSettles } from './while-page-settles.ts';

/** A new path moves the focus to its heading, so that a screen reader names the page and Tab starts there. */
export function useFocusOnNavigation(mainRef: RefObject<HTMLElement | null>): void {
  const { pathname } = useLocation();
  const previous = useRef(pathname);

  useEffect(() => {
    const main = mainRef.current;
    if (!main || previous.current === pathname) return undefined;
    previous.current = pathname;
    // A page may have focused a banner or a field itself.
    if (!main.querySelector(':is([tabindex="-1"], input, textarea):focus')) main.focus({ preventScroll: true });

    return whilePageSettles(main, () => {
      if (document.activeElement !== main && document.activeElement !== document.body) return;
      const target = main.querySelector('h1') ?? main;
      target.tabIndex = -1;
      target.focus({ preventScroll: true });
    });
  }, [mainRef, pathname]);
}
