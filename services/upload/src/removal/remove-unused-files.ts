import { isBackupRunning } from '@filmhold/service-kit/backup/hold';
import { after, HOUR } from '@filmhold/service-kit/time';
import type { Deps } from '../deps.ts';
import { objectKeysOf, type StoredFile } from '../model/stored-file.ts';

export const REMOVAL_TIMER = 'remove-unused-files';
const BATCH = 200;

/** No event says when an application stops referring to its CV, so a file in use is checked again every hour. */
export function inUseFields({ now }: Deps): Pick<StoredFile, 'unused' | 'checkAt'> {
  return { unused: false, checkAt: after(now(), HOUR) };
}

/** Without an answer from production this throws, and nothing changes. */
async function reviewDueFiles(deps: Deps): Promise<number> {
  const { files, ask, now, keepUnusedMs } = deps;
  const due = await files.find({ status: 'stored', checkAt: { $lte: now() } }, { limit: BATCH }).toArray();
  if (due.length === 0) return 0;
  const used = new Set((await ask('production/files-in-use', { fileIds: due.map(({ _id }) => _id) })).inUse);

  function changesFor({ _id, unused }: StoredFile): Partial<StoredFile> {
    if (used.has(_id)) return inUseFields(deps);
    return unused ? { status: 'removing' } : { unused: true, checkAt: after(now(), keepUnusedMs) };
  }
  // A file that was attached during the call to production has a new `checkAt`, and is left alone.
  await files.bulkWrite(
    due.map((file) => ({
      updateOne: {
        filter: { _id: file._id, status: 'stored', checkAt: file.checkAt },
        update: { $set: changesFor(file) },
      },
    })),
  );
  return due.length;
}

/** Each step is idempotent, so replicas can run this at the same time. */
async function removeObjects({ db, files, store, now }: Deps): Promise<number> {
  await files.updateMany({ status: 'arriving', checkAt: { $lte: now() } }, { $set: { status: 'removing' } });
  const removable = await files.find({ status: 'removing' }, { limit: BATCH }).toArray();
  if (removable.length > 0 && (await isBackupRunning(db))) return 0;
  for (const file of removable) {
    await Promise.all(objectKeysOf(file).map(store.remove));
    await files.deleteOne({ _id: file._id });
  }
  return removable.length;
}

export async function removeUnusedFiles(deps: Deps): Promise<void> {
  try {
    if ((await reviewDueFiles(deps)) === BATCH) deps.wake(REMOVAL_TIMER);
  } finally {
    // An erased person's files go even while production is down.
    if ((await removeObjects(deps)) === BATCH) deps.wake(REMOVAL_TIMER);
  }
}
