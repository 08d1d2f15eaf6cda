import type { Collection, Db } from 'mongodb';
import { STORED_BACKUPS } from './collections.ts';

const recordsOf = (db: Db): Collection<{ _id: 'last'; at: Date }> => db.collection(STORED_BACKUPS);

export async function noteStoredBackup(db: Db): Promise<void> {
  await recordsOf(db).updateOne({ _id: 'last' }, { $set: { at: new Date() } }, { upsert: true });
}

/** When a scheduled backup last reached its bucket. */
export async function lastStoredBackup(db: Db): Promise<Date | undefined> {
  return (await recordsOf(db).findOne({ _id: 'last' }))?.at;
}
