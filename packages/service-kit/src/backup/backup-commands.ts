import type { Readable, Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Db } from 'mongodb';
import { openDatabase } from '../database/connect.ts';
import { kitMigrations } from '../database/kit-migrations.ts';
import { migrate, MIGRATIONS, pendingMigrations } from '../database/migrate.ts';
import type { Command } from '../service.ts';
import type { Assembled } from '../service/assemble.ts';
import { MINUTE } from '../time.ts';
import { entriesAt, underHold } from './back-up.ts';
import { BadBackup, decodeFrames } from './frames.ts';
import { placeHold, releaseHold } from './hold.ts';
import { backupTime, readPart, writePart } from './part.ts';
import * as restore from './restore.ts';
import { dropStaged, stage, stagedIn } from './stage.ts';

export interface Streams {
  stdin: Readable;
  stdout: Writable;
}

/** The steps that `filmhold backup` and `filmhold restore` take each service through. Each may be run again. */
export function backupCommands<Deps>(
  { service, kit, deps }: Assembled<Deps>,
  streams: Streams,
): Record<string, Command<Deps>> {
  const { attachments, replaceable, revoke } = service.backup ?? {};
  const migrations = [...kitMigrations, ...service.migrations];

  function step(work: (db: Db, time: string) => Promise<string | void>): Command<Deps> {
    return {
      usage: '<time>',
      async run(_, [time = '']) {
        if (!backupTime.safeParse(time).success) throw new BadBackup(`"${time}" is not a time from backup-begin.`);
        const patient = openDatabase(kit.settings.MONGODB_URL, kit.db.databaseName, 10 * MINUTE);
        return (await work(patient, time).finally(() => patient.client.close())) ?? '';
      },
    };
  }

  /** Refuses if this backup would replace anything but itself or an unused site. */
  async function check(db: Db, time: string): Promise<Exclude<restore.Progress, 'staged'> | 'empty'> {
    const progress = await restore.progressOf(db, time);
    if (progress && progress !== 'staged') return progress;
    const used = await restore.collectionsWithData(db, replaceable?.(deps));
    if (used.length === 0) return 'empty';
    throw new BadBackup(`The site has data (${used.join(', ')}). Restore into an empty installation.`);
  }

  return {
    'backup-begin': { usage: '', run: () => placeHold(kit.db) },
    backup: step(async (db, time) => {
      const entries = entriesAt(db, time, attachments && ((snapshot) => attachments.save(deps, snapshot)));
      const part = writePart(
        { service: service.contract.name, time },
        attachments?.held ? underHold(db, time, entries) : entries,
      );
      await pipeline(part, streams.stdout, { end: false });
    }),
    'backup-end': step(releaseHold),

    'restore-check': step(check),
    restore: step(async (db, time) => {
      const entries = readPart({ service: service.contract.name, time }, decodeFrames(streams.stdin));
      if ((await check(db, time)) !== 'empty') throw new BadBackup('This backup is in use already.');
      await restore.forgetRestores(db);
      try {
        await stage(db, entries, attachments && ((attachment, staged) => attachments.load(deps, attachment, staged)));
        await pendingMigrations(stagedIn(db)(MIGRATIONS), migrations);
        await revoke?.(deps, stagedIn(db));
      } catch (error) {
        await dropStaged(db);
        throw error;
      }
      await restore.recordProgress(db, time, 'staged');
    }),
    'restore-switch': step(async (db, time) => {
      const progress = await check(db, time);
      if (progress === 'switched' || progress === 'finished') return;
      if (progress === 'empty') {
        if (!(await restore.progressOf(db, time))) throw new BadBackup('This backup has not been loaded.');
        await restore.clearUnstaged(db);
        await restore.recordProgress(db, time, 'switching');
      }
      await restore.switchToStaged(db);
      // The backup may be from an earlier release.
      await migrate(db, migrations, deps);
      await restore.recordProgress(db, time, 'switched');
    }),
    'restore-finish': step(async (db, time) => {
      const progress = await restore.progressOf(db, time);
      if (progress !== 'switched' && progress !== 'finished') throw new BadBackup('This backup is not in use yet.');
      await restore.releaseOutbox(db);
      await service.prepare?.(deps);
      await restore.recordProgress(db, time, 'finished');
    }),
  };
}
