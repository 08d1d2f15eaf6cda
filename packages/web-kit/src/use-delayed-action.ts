import { useEffect, useEffectEvent } from 'react';

/** Calls `act` after a delay, which by default is long enough to read a message. An unmount or `null` cancels it. */
export function useDelayedAction(act: () => void, delayMs: number | null = 2000): void {
  const onTimeout = useEffectEvent(act);
  useEffect(() => {
    if (delayMs === null) return undefined;
    const timer = setTimeout(() => onTimeout(), delayMs);
    return () => clearTimeout(timer);
  }, [delayMs]);
}
