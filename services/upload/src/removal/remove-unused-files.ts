import { isBackupRunning } from '@filmhold/service-kit/backup/hold';
import { after, HOUR } from '@filmhold/service-kit/time';
import type { Deps } from '../deps.ts';
import { objectKeysOf, type StoredFile } from '../files/stored-file.ts';

export const REMOVAL_TIMER = 'remove-unused-files';
const BATCH = 200;

/** No event tells when an application lets go of its CV, so a file in use is asked about again. */
export function inUse({ now }: Deps): Pick<StoredFile, 'unused' | 'checkAt'> {
  return { unused: false, checkAt: after(now(), HOUR) };
}

/** Without an answer from production this throws, and nothing changes. */
async function reviewDueFiles(deps: Deps): Promise<number> {
  const { files, ask, now, keepUnusedMs } = deps;
  const due = await files.find({ status: 'stored', checkAt: { $lte: now() } }, { limit: BATCH }).toArray();
  if (due.length === 0) return 0;
  const used = new Set((await ask('production/files-in-use', { fileIds: due.map(({ _id }) => _id) })).inUse);

  function verdict({ _id, unused }: StoredFile): Partial<StoredFile> {
    if (used.has(_id)) return inUse(deps);
    return unused ? { status: 'removing' } : { unused: true, checkAt: after(now(), keepUnusedMs) };
  }
  // A file that was attached while the question was out has a new `checkAt`, and is left alone.
  await files.bulkWrite(
    due.map((file) => ({
      updateOne: {
        filter: { _id: file._id, status: 'stored', checkAt: file.checkAt },
        update: { $set: verdict(file) },
      },
    })),
  );
  return due.length;
}

/** Each step is safe to repeat, so replicas need not take turns. */
async function removeObjects({ db, files, store, now }: Deps): Promise<number> {
  await files.updateMany({ status: 'arriving', checkAt: { $lte: now() } }, { $set: { status: 'removing' } });
  const leaving = await files.find({ status: 'removing' }, { limit: BATCH }).toArray();
  if (leaving.length > 0 && (await isBackupRunning(db))) return 0;
  for (const file of leaving) {
    await Promise.all(objectKeysOf(file).map(store.remove));
    await files.deleteOne({ _id: file._id });
  }
  return leaving.length;
}

export async function removeUnusedFiles(deps: Deps): Promise<void> {
  try {
    if ((await reviewDueFiles(deps)) === BATCH) deps.wake(REMOVAL_TIMER);
  } finally {
    // An erased person's files go even while production is down.
    if ((await removeObjects(deps)) === BATCH) deps.wake(REMOVAL_TIMER);
  }
}
