import { hash } from 'node:crypto';

/** For storing a key that must be found again, but not read: a token, an address, an idempotency key. */
export function digest(...parts: string[]): string {
  return hash('sha256', JSON.stringify(parts), 'base64url');
}
