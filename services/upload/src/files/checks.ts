import { lastStoredBackup } from '@filmhold/service-kit/backup/last-stored';
import { attempt, fault, type Finding, ok, warning } from '@filmhold/service-kit/doctor/finding';
import { before, HOUR, SECOND } from '@filmhold/service-kit/time';
import type { Deps } from '../deps.ts';
import { PROBE } from '../object-store.ts';

async function checkStore({ store }: Deps): Promise<Finding | void> {
  const unsigned = await fetch(await store.probe(), { signal: AbortSignal.timeout(5 * SECOND) });
  await store.remove(PROBE);
  return unsigned.ok
    ? fault('Anyone can read the files bucket, and so the CVs', 'Make the bucket private.')
    : undefined;
}

async function checkBackups({ db, settings, now }: Deps): Promise<Finding> {
  if (!settings.BACKUP_CREDENTIAL) return warning('No backups are scheduled', 'Set backups.enabled.');
  const last = await lastStoredBackup(db);
  const mend = 'Start a job from cronjob/filmhold-backup, and read its log.';
  if (!last) return fault('No backup has been stored yet', mend);
  const text = `The last backup was stored at ${last.toISOString()}`;
  return last > before(now(), settings.BACKUP_MAX_AGE_HOURS * HOUR) ? ok(text) : fault(text, mend);
}

export const uploadChecks = (deps: Deps): Promise<Finding>[] => [
  attempt(
    'The files bucket',
    'Check its address, key and egress, and give it the policy that `filmhold secrets` prints.',
    () => checkStore(deps),
  ),
  attempt('Backups', 'Mend MongoDB first.', () => checkBackups(deps)),
];
