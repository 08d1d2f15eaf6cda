import type { Collection, Db } from 'mongodb';
import { lockMigrations } from './migration-lock.ts';

/** One replica runs a migration, once. It must still be safe to run again, because that replica can die half-way. */
export interface Migration<Deps = unknown> {
  /** The database records this name, so it must never change. */
  name: string;
  /** Set this when code that lacks the migration can still use the data, as after a new index. A rollback then works. */
  allowsOlderCode?: true;
  /** `db` waits long enough to build an index. To emit events, use `deps.transact`. */
  up: (db: Db, deps: Deps) => Promise<unknown>;
}

export interface AppliedMigration extends Pick<Migration, 'allowsOlderCode'> {
  _id: string;
  appliedAt: Date;
}

export const MIGRATIONS = 'migrations';

/** The data has been changed by a migration that this code does not have. */
export class DataTooNew extends Error {}

/** Resolves to the migrations that have yet to run, and rejects if the data is too new. */
export async function pendingMigrations<Known extends { name: string }>(
  applied: Collection<AppliedMigration>,
  migrations: readonly Known[],
): Promise<Known[]> {
  const done = await applied.find().toArray();
  const unknown = done.find(
    ({ _id, allowsOlderCode }) => !allowsOlderCode && migrations.every(({ name }) => name !== _id),
  );
  if (unknown) {
    throw new DataTooNew(
      `A newer release has migrated this data ("${unknown._id}"). Run that release, or a later one.`,
    );
  }
  return migrations.filter(({ name }) => done.every(({ _id }) => _id !== name));
}

export async function migrate<Deps>(db: Db, migrations: readonly Migration<Deps>[], deps: Deps): Promise<void> {
  const applied = db.collection<AppliedMigration>(MIGRATIONS);
  if ((await pendingMigrations(applied, migrations)).length === 0) return;
  await using _lock = await lockMigrations(db);
  // The replica that held the lock before may have run them.
  for (const { name, allowsOlderCode, up } of await pendingMigrations(applied, migrations)) {
    await up(db, deps);
    await applied.replaceOne({ _id: name }, { appliedAt: new Date(), allowsOlderCode }, { upsert: true });
  }
}
