import type { Db } from 'mongodb';
import type { Transact } from '../database/transact.ts';
import { notLoggedIn } from '../refusal.ts';
import { isErased } from './tombstones.ts';

/** A JWT outlives its account by up to a minute, and a request may be under way when the erasure comes. */
export function unlessErased({ db, transact }: { db: Db; transact: Transact }, userId: string): Transact {
  return (work) =>
    transact(async (transaction) => {
      if (await isErased(db, userId, transaction.session)) throw notLoggedIn();
      return work(transaction);
    });
}
