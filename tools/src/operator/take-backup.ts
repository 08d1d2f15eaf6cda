import { existsSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { type ServiceName, serviceNames } from '@filmhold/contracts/common/services';
import { backUpSite } from '@filmhold/service-kit/backup/archive';
import { Problem } from '../../bootstrap/problem.js';
import { PIPE, writeBackup } from './backup-file.ts';
import type { Installation } from './installation.ts';
import { outputOf } from './service-command.ts';

function requireCleanPipe(): void {
  if (process.stdout.isTTY) throw new Problem('A backup is not text. Pipe it to a program, or name a file.');
  const { npm_lifecycle_event: script, npm_config_loglevel: level } = process.env;
  if (script === 'backup' && level !== 'silent') {
    throw new Problem('npm has written its own lines into the pipe. Use `npm run -s backup -- -`.');
  }
}

/** Resolves to what the backup holds. */
export async function takeBackup(installation: Installation, file: string): Promise<string> {
  if (file === PIPE) requireCleanPipe();
  else if (existsSync(file)) throw new Problem(`${file} exists. Choose a new name.`);
  let missing = 0;
  const contents = await backUpSite(
    (service, command) => outputOf(installation, service as ServiceName, command),
    serviceNames,
    (bytes) => (file === PIPE ? pipeline(bytes, process.stdout) : writeBackup(file, bytes)),
    () => missing++,
  );
  if (missing > 0) throw new Problem(`${contents}\nThe backup is written, but is incomplete: the site has lost files.`);
  return contents;
}
