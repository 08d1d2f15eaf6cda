import { useEffect, useEffectEvent } from 'react';

const READING_MS = 2000;

/** Acts when a message has stood long enough to be read, unless the visitor has left by then. */
export function useAfterReading(act: () => void): void {
  const onRead = useEffectEvent(act);
  useEffect(() => {
    const timer = setTimeout(() => onRead(), READING_MS);
    return () => clearTimeout(timer);
  }, []);
}
