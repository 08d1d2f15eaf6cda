import type { Db } from 'mongodb';

/**
 * A migration only adds, so that the release before still runs on migrated data. It must also be safe to run twice,
 * because replicas start side by side and a process can die half-way.
 */
export interface Migration {
  /** Recorded in the database. Never renamed once released. */
  name: string;
  up: (db: Db) => Promise<unknown>;
}

export async function migrate(db: Db, migrations: readonly Migration[]): Promise<void> {
  const applied = db.collection<{ _id: string; appliedAt: Date }>('migrations');
  const done = new Set(await applied.distinct('_id'));
  for (const { name, up } of migrations.filter((migration) => !done.has(migration.name))) {
    await up(db);
    await applied.updateOne({ _id: name }, { $setOnInsert: { appliedAt: new Date() } }, { upsert: true });
  }
}
