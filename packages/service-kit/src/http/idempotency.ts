import type { ClientSession, Db } from 'mongodb';
import type { Transact, Transaction } from '../database/transact.ts';
import { digest } from '../digest.ts';
import { decrypt, encrypt } from '../encryption.ts';
import { mentionsIn } from '../erasure/mentions.ts';

interface FirstResult {
  _id: string;
  /** A string is encrypted JSON. */
  result: object | string;
  mentions: string[];
  createdAt: Date;
}

export type Commit<Result> = (work: (transaction: Transaction) => Promise<Result>) => Promise<Result>;

export interface Idempotency {
  firstResult: () => Promise<object | undefined>;
  commit: Commit<object>;
  /** Whether another request's result has been found. */
  isRepeat: () => boolean;
}

interface Attempt {
  route: string;
  caller: string;
  key: string | undefined;
  /** Encrypts the stored result. */
  secret?: string;
}

export const FIRST_RESULTS = 'first_results';

/** The result is stored in the transaction of the change, so a repeat finds either both or neither. */
export function idempotencyFor(
  { db, transact }: { db: Db; transact: Transact },
  { route, caller, key, secret }: Attempt,
): Idempotency {
  if (!key) return { firstResult: () => Promise.resolve(undefined), commit: transact, isRepeat: () => false };
  const results = db.collection<FirstResult>(FIRST_RESULTS);
  // A result that was encrypted with another secret, as in a backup, is simply not found.
  const _id = secret ? digest(route, caller, key, secret) : digest(route, caller, key);
  let isRepeat = false;

  async function firstResult(session?: ClientSession): Promise<object | undefined> {
    const first = await results.findOne({ _id }, { session });
    isRepeat = first !== null;
    return typeof first?.result === 'string' ? JSON.parse(await decrypt(first.result, secret ?? '')) : first?.result;
  }

  return {
    // A result that only the primary has can be undone by a failover. A commit waits until the others have it too.
    firstResult: async () => (await firstResult()) && transact(({ session }) => firstResult(session)),
    isRepeat: () => isRepeat,
    commit: (work) =>
      transact(async (transaction) => {
        const { session } = transaction;
        const first = await firstResult(session);
        if (first) return first;
        const result = await work(transaction);
        const mentions = mentionsIn(JSON.stringify([caller, result]));
        const kept = secret ? await encrypt(JSON.stringify(result), secret) : result;
        await results.insertOne({ _id, result: kept, mentions, createdAt: new Date() }, { session });
        return result;
      }),
  };
}
