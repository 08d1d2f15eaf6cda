import { randomBytes } from 'node:crypto';

/** For a cookie or a link. Only its digest is stored. */
export function newSecret(): string {
  return randomBytes(32).toString('base64url');
}
