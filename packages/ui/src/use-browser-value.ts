import { useSyncExternalStore } from 'react';

const subscribe = () => (): void => undefined;

/**
 * Gives `onServer` in the server's HTML and in the render that takes that HTML over, and what `read` gives in every other
 * render. Where the two are equal, the handover costs no second render.
 */
export function useBrowserValue<Value>(read: () => Value, onServer: Value): Value {
  return useSyncExternalStore(subscribe, read, () => onServer);
}
