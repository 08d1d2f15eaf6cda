import type { Installation } from './installation.ts';
import { runInService } from './service-command.ts';

/** The ids are a command's arguments, which have a limit. */
const BATCH_SIZE = 1000;

/** The record that upload keeps outside the database, with what the backup bucket knows from an earlier site. */
export async function readErasedIds(installation: Installation): Promise<string[]> {
  await installation.runJob?.('filmhold-erasures');
  return (await runInService(installation, 'upload', ['backup-erasures'])).split('\n').filter(Boolean);
}

/** Resolves to the number of accounts that the backup had brought back. */
export async function repeatErasures(installation: Installation, ids: string[]): Promise<number> {
  let erased = 0;
  for (let first = 0; first < ids.length; first += BATCH_SIZE) {
    const printed = await runInService(installation, 'auth', [
      'erase-accounts',
      ...ids.slice(first, first + BATCH_SIZE),
    ]);
    erased += Number(/\d+/.exec(printed));
  }
  return erased;
}
