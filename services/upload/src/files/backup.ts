import { buffer } from 'node:stream/consumers';
import { lastStoredBackup } from '@filmhold/service-kit/backup/last-stored';
import type { Attachment, BackupPlan, Snapshot } from '@filmhold/service-kit/backup/plan';
import { addGauge } from '@filmhold/service-kit/process/gauge';
import { SECOND } from '@filmhold/service-kit/time';
import type { Deps } from '../deps.ts';
import { objectKeysOf, type StoredFile } from '../model/stored-file.ts';

async function* saveObjects({ store }: Deps, snapshot: Snapshot): AsyncGenerator<Attachment> {
  const keys: string[] = [];
  for await (const file of snapshot<StoredFile>('files', { status: 'stored' })) {
    keys.push(...objectKeysOf(file));
  }
  for (const name of keys) {
    const object = await store.get(name);
    // Failing here would leave a site that has lost one object without any backup.
    if (object) yield { name, bytes: await buffer(object) };
    else console.error(`${name} is missing from the object store, and so from the backup.`);
  }
}

export const backup: BackupPlan<Deps> = {
  attachments: { held: true, save: saveObjects, load: ({ store }, { name, bytes }) => store.put(name, bytes) },
};

export function addBackupMetric({ metrics, db }: Deps): void {
  const read = async (): Promise<number> => ((await lastStoredBackup(db))?.getTime() ?? 0) / SECOND;
  addGauge(metrics, 'filmhold_last_backup_timestamp_seconds', 'When a scheduled backup was last stored, or 0', read);
}
