import { useEffect, useEffectEvent } from 'react';

const DELAY_MS = 2000;

/** Calls `act` once the user has had time to read a message, unless the component has unmounted by then. */
export function useDelayedAction(act: () => void): void {
  const onTimeout = useEffectEvent(act);
  useEffect(() => {
    const timer = setTimeout(() => onTimeout(), DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
}
