import { text } from 'node:stream/consumers';
import { id } from '@filmhold/contracts/common/fields';
import { placeTombstone, TOMBSTONES } from '@filmhold/service-kit/erasure/tombstones';
import type { Command, EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';

export const RECORD_TIMER = 'record-erasures';
/** One id on each line. It is a single object because upload's key may not list the bucket. */
const RECORD = 'erased-accounts.txt';

/**
 * Keeps the ids of erased accounts and guests in the files bucket, where they outlive the database, and resolves to them all. If
 * two replicas write at once and one's id is lost, the next run adds it again.
 */
export async function recordErasures({ db, store }: Deps, added: string[] = []): Promise<string[]> {
  const stored = await store.get(RECORD);
  const recorded = stored ? (await text(stored)).split('\n') : [];
  const erased = await db.collection<{ _id: string }>(TOMBSTONES).distinct('_id');
  const all = [...new Set([...recorded, ...erased, ...added])];
  if (all.length > recorded.length) await store.put(RECORD, Buffer.from(all.join('\n')));
  return all;
}

/** A guest has no files. Their id is recorded, so that a restore removes their details again. */
export const recordErasedGuest: EventHandler<Deps, 'guest.erased'> = async ({ db, wake }, { data }, transaction) => {
  await placeTombstone(db, data.memberId, transaction.session);
  transaction.afterCommit(() => wake(RECORD_TIMER));
};

/** Adds the ids that it is given, and prints the whole record. */
export const backupErasuresCommand: Command<Deps> = {
  usage: '[id ...]',
  async run(deps, added) {
    const ids = added.filter((each) => id.safeParse(each).success);
    return (await recordErasures(deps, ids)).join('\n');
  },
};
