import { type ServiceName, serviceNames } from '@filmhold/contracts/common/services';
import type { Archive } from '@filmhold/service-kit/backup/archive';
import { type Entry, writePart } from '@filmhold/service-kit/backup/part';
import { Problem } from '../../bootstrap/problem.js';
import { openBackup, PIPE, verifyBackup } from './backup-file.ts';
import type { Installation } from './installation.ts';
import { readErasedIds, repeatErasures } from './repeat-erasures.ts';
import { runInService } from './service-command.ts';

/** Production precedes upload, which deletes files that production does not use. Auth is last, so no one logs in early. */
const SWITCH_ORDER: ServiceName[] = [...serviceNames.filter((name) => name !== 'auth'), 'auth'];

async function* noEntries(): AsyncGenerator<Entry> {}

/** A service that is newer than the backup gets an empty part, and so starts as in a new installation. */
async function* partForEachService({ services, parts }: Archive): Archive['parts'] {
  yield* parts;
  for (const service of serviceNames) if (!services.includes(service)) yield { service, entries: noEntries() };
}

/** No collection in use changes before all services have loaded their parts. Resolves to what the file holds. */
export async function restoreBackup(installation: Installation, file: string): Promise<string> {
  // A pipe can be read only once. Damage in it shows while the parts are loading, which is still before any is used.
  if (file !== PIPE) await verifyBackup(file);
  const archive = await openBackup(file);
  const { time } = archive;
  const inEach = (step: string): Promise<string[]> =>
    Promise.all(serviceNames.map((service) => runInService(installation, service, [step, time])));

  const progress = await inEach('restore-check');
  const erasedIds = await readErasedIds(installation);
  if (progress.every((reached) => reached === 'finished')) {
    // An earlier restore may have been cut short at its last step, so that step is repeated.
    await repeatErasures(installation, erasedIds);
    throw new Problem('The site has data: this backup has been restored here. Restore into an empty installation.');
  }
  for await (const { service: name, entries } of partForEachService(archive)) {
    const service = name as ServiceName;
    if (progress[serviceNames.indexOf(service)] === 'empty') {
      await runInService(installation, service, ['restore', time], writePart({ service, time }, entries));
    } else for await (const _loadedEarlier of entries);
  }
  // The site is checked again, since someone may have signed up while the parts were loading.
  await inEach('restore-check');
  try {
    for (const service of SWITCH_ORDER) await runInService(installation, service, ['restore-switch', time]);
    await inEach('restore-finish');
    // This comes last, so that it also reaches the backup's outboxes.
    const erased = await repeatErasures(installation, erasedIds);
    return `${archive.contents()}\n  Erased      ${erased} again, of ${erasedIds.length} on record`;
  } catch (error) {
    throw new Problem(`${(error as Error).message}\nThe restore is half done. Run it again to go on from here.`);
  }
}
