import type { Installation } from './installation.ts';
import { runInService } from './service-command.ts';

/** The ids are passed in batches, because a command line has a limited length. */
const BATCH_SIZE = 1000;

/** Reads the erased ids that upload keeps outside the database, and an earlier site's from the backup bucket. */
export async function readErasedIds(installation: Installation): Promise<string[]> {
  await installation.runJob?.('filmhold-erasures');
  return (await runInService(installation, 'upload', ['backup-erasures'])).split('\n').filter(Boolean);
}

/** Resolves to the number of accounts and guests that the backup had brought back. */
export async function repeatErasures(installation: Installation, ids: string[]): Promise<number> {
  let erased = 0;
  for (let first = 0; first < ids.length; first += BATCH_SIZE) {
    const batch = ids.slice(first, first + BATCH_SIZE);
    const printed = [
      await runInService(installation, 'auth', ['erase-accounts', ...batch]),
      await runInService(installation, 'production', ['erase-guests', ...batch]),
    ];
    for (const line of printed) erased += Number(/\d+/.exec(line));
  }
  return erased;
}
