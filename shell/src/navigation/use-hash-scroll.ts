import { useLocation } from '@filmhold/web-kit/shared.ts';
import { type RefObject, useEffect, useRef } from 'react';
import { NavigationType, useNavigationType } from 'react-router-dom';
import { whilePageSettles } from './while-page-settles.ts';

/** Scrolls to the hash's element, also when it comes with the page's data. The offset is the page's `scroll-padding`. */
export function useHashScroll(mainRef: RefObject<HTMLElement | null>): void {
  const location = useLocation();
  const first = useRef(location);
  const type = useNavigationType();

  useEffect(() => {
    // Back and forward return to where the visitor was instead.
    const returning = type === NavigationType.Pop && location !== first.current;
    if (!mainRef.current || !location.hash || returning) return undefined;
    const id = decode(location.hash.slice(1));
    return whilePageSettles(mainRef.current, () => document.getElementById(id)?.scrollIntoView());
  }, [mainRef, location, type]);
}

function decode(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}
