import type { CollectionInfo, Db } from 'mongodb';
import { MIGRATION_LOCK } from '../database/migration-lock.ts';

export const HOLDS = 'backup_holds';
export const RESTORES = 'restores';
export const STORED_BACKUPS = 'stored_backups';
export const STAGED_PREFIX = 'restoring.';

/** Keeps each value's BSON type, where the driver would turn a 64-bit integer or a double into any number. */
export const EXACT = { promoteValues: false, bsonRegExp: true } as const;

function listCollections(db: Db): Promise<CollectionInfo[]> {
  return db.listCollections({ type: 'collection' }, { nameOnly: false }).toArray();
}

/** Leaves out MongoDB's own collections, and those that only track a backup, a restore or a migration under way. */
export async function dataCollections(db: Db): Promise<CollectionInfo[]> {
  return (await listCollections(db)).filter(
    ({ name }) =>
      ![HOLDS, RESTORES, STORED_BACKUPS, MIGRATION_LOCK].includes(name) &&
      !name.startsWith('system.') &&
      !name.startsWith(STAGED_PREFIX),
  );
}

/** The collections that have a staged copy. */
export async function stagedNames(db: Db): Promise<string[]> {
  const names = (await listCollections(db)).map(({ name }) => name);
  return names.filter((name) => name.startsWith(STAGED_PREFIX)).map((name) => name.slice(STAGED_PREFIX.length));
}
