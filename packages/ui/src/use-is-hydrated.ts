import { useSyncExternalStore } from 'react';

const subscribe = () => (): void => undefined;

/** This is false in the server's HTML and in the render that takes that HTML over, and true in every other render. */
export function useIsHydrated(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => true,
    () => false,
  );
}
