import { posix } from 'node:path';
import type { Environment } from '@filmhold/service-kit/settings';
import { openBackupBucket } from './backup-bucket.ts';
import { openServiceCommands } from './service-commands.ts';

/**
 * Gives the site and the backup bucket each other's erased ids, so that a new site learns them before its restore. Each
 * id is an object's name, because the job's key may list the bucket and not read it.
 */
export async function syncErasures(environment: Environment): Promise<string> {
  const { askUpload } = openServiceCommands(environment, ['upload']);
  const bucket = openBackupBucket(environment);
  const folder = `${bucket.folder}/erased`;
  const copied = new Set((await bucket.list(folder)).map((name) => posix.basename(name)));
  const all = await askUpload('backup-erasures', [...copied]);
  for (const id of all) if (!copied.has(id)) await bucket.storeEmpty(`${folder}/${id}`);
  return `Erased accounts and guests on record: ${all.length}`;
}
