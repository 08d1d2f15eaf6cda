import { existsSync } from 'node:fs';
import { type ServiceName, serviceNames } from '@filmhold/contracts/services';
import { Problem } from '../../bootstrap/problem.js';
import { writeBackup } from './backup-file.ts';
import type { Installation } from './installation.ts';
import { outputOf, runInService } from './service-command.ts';

/** Resolves to what the file holds. */
export async function takeBackup(installation: Installation, file: string): Promise<string> {
  if (existsSync(file)) throw new Problem(`${file} exists. Choose a new name.`);
  // From this time on, upload deletes no file. Its slow part goes last, since MongoDB's snapshots last only minutes.
  const time = await runInService(installation, 'upload', ['backup-begin']);
  const services: ServiceName[] = [...serviceNames.filter((name) => name !== 'upload'), 'upload'];
  try {
    return await writeBackup(file, { time, services }, (service) => outputOf(installation, service, ['backup', time]));
  } finally {
    // Lets upload delete files again. If this fails, the hold expires by itself.
    await runInService(installation, 'upload', ['backup-end', time]).catch(() => undefined);
  }
}
