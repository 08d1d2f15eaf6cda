import type { IncomingMessage } from 'node:http';
import * as maxBytes from '@filmhold/contracts/upload/max-bytes';
import { overloaded } from '../refusal.ts';
import { MAX_JSON_BYTES } from './parse-input.ts';

const MEGABYTE = 1024 * 1024;
/** Nearly every form is smaller. Such a body costs no more than its connection, and is never refused. */
const SMALL_BYTES = 16 * 1024;

interface Budget {
  /** What a body counts as when it states no length, or one that will be refused. */
  largest: number;
  forOneSender: number;
  forAll: number;
}

/** JSON waits in memory, and an upload on the temporary disk. */
export const BUDGETS = {
  json: { largest: MAX_JSON_BYTES, forOneSender: 4 * MEGABYTE, forAll: 32 * MEGABYTE },
  upload: { largest: maxBytes.image, forOneSender: 100 * MEGABYTE, forAll: 1000 * MEGABYTE },
} satisfies Record<string, Budget>;

/** Reserves room for a request's body until it is disposed of, or refuses with a 503 before a byte is read. */
export type ReserveBody = (request: IncomingMessage, sender: string) => Disposable;

export function createBodyBudget({ largest, forOneSender, forAll }: Budget): ReserveBody {
  const bySender = new Map<string, number>();
  let total = 0;

  function add(sender: string, bytes: number): void {
    const sum = (bySender.get(sender) ?? 0) + bytes;
    if (sum === 0) bySender.delete(sender);
    else bySender.set(sender, sum);
    total += bytes;
  }

  return ({ headers }, sender) => {
    const stated = headers['transfer-encoding'] ? largest : Number(headers['content-length'] ?? 0);
    const bytes = stated > SMALL_BYTES ? Math.min(stated, largest) : 0;
    if (total + bytes > forAll || (bySender.get(sender) ?? 0) + bytes > forOneSender) throw overloaded();
    add(sender, bytes);
    return { [Symbol.dispose]: () => add(sender, -bytes) };
  };
}
