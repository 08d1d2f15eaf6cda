import type { Collection, Db, Document } from 'mongodb';
import { MIGRATIONS } from '../database/migrate.ts';
import { FENCES } from '../erasure/tombstones.ts';
import { INBOX, PARKED } from '../events/inbox.ts';
import { OUTBOX } from '../events/outbox.ts';
import { FIRST_RESULTS } from '../http/idempotency.ts';
import { dataCollections, RESTORES, STAGED_PREFIX, stagedNames } from './collections.ts';

/** How far a service has come with one backup. From `switching` on, the data in use is the backup's. */
export type Progress = 'staged' | 'switching' | 'switched' | 'finished';

/** The kit's own records, which say nothing about whether a site has been used. */
const BOOKKEEPING = [OUTBOX, INBOX, PARKED, FIRST_RESULTS, FENCES, 'limits', MIGRATIONS];

const restoresOf = (db: Db): Collection<{ _id: string; progress: Progress }> => db.collection(RESTORES);

export async function progressOf(db: Db, time: string): Promise<Progress | undefined> {
  return (await restoresOf(db).findOne({ _id: time }))?.progress;
}

/** True from the first replaced collection until every service has switched. */
export async function isSwitchingOver(db: Db): Promise<boolean> {
  return (await restoresOf(db).findOne({ progress: { $in: ['switching', 'switched'] } })) !== null;
}

export async function recordProgress(db: Db, time: string, progress: Progress): Promise<void> {
  await restoresOf(db).updateOne({ _id: time }, { $set: { progress } }, { upsert: true });
}

export async function forgetRestores(db: Db): Promise<void> {
  await restoresOf(db).deleteMany({});
}

export async function collectionsWithData(db: Db, replaceable: Record<string, Document> = {}): Promise<string[]> {
  const found: string[] = [];
  for (const { name } of await dataCollections(db)) {
    if (BOOKKEEPING.includes(name)) continue;
    if (await db.collection(name).findOne(replaceable[name] ? { $nor: [replaceable[name]] } : {})) found.push(name);
  }
  return found.sort();
}

/** Removes what the site made for itself, in collections that no staged one is about to replace. */
export async function clearUnstaged(db: Db): Promise<void> {
  const staged = await stagedNames(db);
  for (const { name } of await dataCollections(db)) {
    if (name === OUTBOX || !staged.includes(name)) await db.collection(name).deleteMany({});
  }
}

/** The outbox waits, since its events must not reach a service that has yet to switch. */
export async function switchToStaged(db: Db): Promise<void> {
  for (const name of await stagedNames(db)) {
    if (name !== OUTBOX) await db.renameCollection(STAGED_PREFIX + name, name, { dropTarget: true });
  }
}

/** Merged and not renamed, to keep the events that have been added since the switch. */
export async function releaseOutbox(db: Db): Promise<void> {
  if (!(await stagedNames(db)).includes(OUTBOX)) return;
  const staged = db.collection(STAGED_PREFIX + OUTBOX);
  await staged.aggregate([{ $merge: { into: OUTBOX, whenMatched: 'keepExisting' } }]).toArray();
  await staged.drop();
}
