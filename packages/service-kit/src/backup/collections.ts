import type { CollectionInfo, Db } from 'mongodb';

export const HOLDS = 'backup_holds';
export const RESTORES = 'restores';
export const STORED_BACKUPS = 'stored_backups';
export const STAGED_PREFIX = 'restoring.';

/** Keeps each value's BSON type, where the driver would turn a 64-bit integer or a double into any number. */
export const EXACT = { promoteValues: false, bsonRegExp: true } as const;

function listCollections(db: Db): Promise<CollectionInfo[]> {
  return db.listCollections({ type: 'collection' }, { nameOnly: false }).toArray();
}

/** All but those of MongoDB itself, and of backing up and restoring. */
export async function dataCollections(db: Db): Promise<CollectionInfo[]> {
  return (await listCollections(db)).filter(
    ({ name }) =>
      ![HOLDS, RESTORES, STORED_BACKUPS].includes(name) &&
      !name.startsWith('system.') &&
      !name.startsWith(STAGED_PREFIX),
  );
}

/** The collections that have a staged copy. */
export async function stagedNames(db: Db): Promise<string[]> {
  const names = (await listCollections(db)).map(({ name }) => name);
  return names.filter((name) => name.startsWith(STAGED_PREFIX)).map((name) => name.slice(STAGED_PREFIX.length));
}
