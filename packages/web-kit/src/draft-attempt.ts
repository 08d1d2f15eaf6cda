import { isRefusal } from './api-error.ts';
import type { Attempt } from './draft-store.ts';
import { newKey } from './idempotency-key.ts';

/** The services keep a key's result for 24 hours. The last hour is left for slow requests and clocks. */
const KEY_LIFETIME_MS = 23 * 60 * 60 * 1000;

/** Whether the server would still know a repeat from a new request. */
export const isRemembered = ({ sentAt }: Attempt): boolean => Date.now() - sentAt < KEY_LIFETIME_MS;

/** The server answers a known key with its first result, whatever the body. So other content needs another key. */
export function attemptFor(content: string, earlier: Attempt | undefined): Attempt {
  if (earlier?.content !== content) return { key: newKey(), content, sentAt: Date.now() };
  return isRemembered(earlier) ? earlier : { ...earlier, sentAt: Date.now() };
}

/** After a 5xx or a lost answer, the server may have carried the request out. */
export const wasNotCarriedOut = (error: unknown): boolean => isRefusal(error) && error.status < 500;
