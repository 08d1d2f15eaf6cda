import type { RequestHandler } from 'express';
import { backupCommands } from '../backup/backup-commands.ts';
import { requireCredential } from '../http/serve-question.ts';
import { nameRoute } from '../process/observe-requests.ts';
import { notFound } from '../refusal.ts';
import type { Assembled } from './assemble.ts';

export const BACKUP_PATH = '/internal/backup';

/** Gives the scheduled backup the commands that take one, so that it needs no access to the cluster's API. None that restores. */
export function serveBackup<Deps>(
  assembled: Assembled<Deps>,
  credential: string,
): RequestHandler<{ step: string; time?: string }> {
  return async (request, response) => {
    nameRoute(response, 'backup');
    requireCredential(request, credential);
    const { step, time = '' } = request.params;
    const command = step.startsWith('backup') && backupCommands(assembled, { stdin: request, stdout: response })[step];
    if (!command) throw notFound();
    response.end(await command.run(assembled.deps, [time]));
  };
}
