import { useEffect, useEffectEvent } from 'react';

/** Acts when the visitor comes back from another tab, window or app. A return can call it twice. */
export function useOnReturn(act: () => void): void {
  const onReturn = useEffectEvent(act);
  useEffect(() => {
    const listeners = new AbortController();
    const { signal } = listeners;
    addEventListener('focus', () => onReturn(), { signal });
    // A phone that switches apps sends only this one.
    document.addEventListener('visibilitychange', () => document.hidden || onReturn(), { signal });
    return () => listeners.abort();
  }, []);
}
