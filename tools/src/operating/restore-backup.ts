import { type ServiceName, serviceNames } from '@filmhold/contracts/services';
import { writePart } from '@filmhold/service-kit/backup/part';
import { Problem } from '../../bootstrap/problem.js';
import { openBackup, verifyBackup } from './backup-file.ts';
import type { Installation } from './installation.ts';
import { runInService } from './service-command.ts';

/** Production comes before upload, which removes files that production does not know. No one logs in before the end. */
const SWITCH_ORDER: ServiceName[] = [...serviceNames.filter((name) => name !== 'auth'), 'auth'];

/** No collection in use changes before all services have loaded their parts. Resolves to what the file holds. */
export async function restoreBackup(installation: Installation, file: string): Promise<string> {
  const { time, contents } = await verifyBackup(file);
  const inEach = (step: string): Promise<string[]> =>
    Promise.all(serviceNames.map((service) => runInService(installation, service, [step, time])));

  const progress = await inEach('restore-check');
  if (progress.every((reached) => reached === 'finished')) {
    throw new Problem('The site has data: this backup has been restored here. Restore into an empty installation.');
  }
  for await (const { service, entries } of (await openBackup(file)).parts) {
    if (progress[serviceNames.indexOf(service)] === 'empty') {
      await runInService(installation, service, ['restore', time], writePart({ service, time }, entries));
    } else for await (const _loadedEarlier of entries);
  }
  // Loading takes long enough for someone to have signed up.
  await inEach('restore-check');
  try {
    for (const service of SWITCH_ORDER) await runInService(installation, service, ['restore-switch', time]);
    await inEach('restore-finish');
  } catch (error) {
    throw new Problem(`${(error as Error).message}\nThe restore is half done. Run it again to go on from here.`);
  }
  return contents;
}
