import assert from 'node:assert/strict';
import { hash } from 'node:crypto';

/** The JSON, or the SHA-256 of a file. */
export async function readReply(url: string, cookie = ''): Promise<unknown> {
  const response = await fetch(url, { headers: { cookie } });
  assert.equal(response.status, 200, url);
  return response.headers.get('content-type')?.includes('json')
    ? response.json()
    : hash('sha256', await response.bytes());
}
