import { text } from 'node:stream/consumers';
import type { RequestHandler } from 'express';
import { backupCommands } from '../backup/backup-commands.ts';
import { requireCredential } from '../http/serve-internal-call.ts';
import { nameRoute } from '../process/observe-requests.ts';
import { notFound } from '../refusal.ts';
import type { Assembled } from './assemble.ts';

export const BACKUP_PATH = '/internal/backup';

/**
 * Gives the scheduled jobs the commands whose names begin with `backup`, so that they need no access to the cluster's
 * API. None of those restores. A command's arguments are the time in the path, and then the lines of the body.
 */
export function serveBackup<Deps>(
  assembled: Assembled<Deps>,
  credential: string,
): RequestHandler<{ step: string; time?: string }> {
  return async (request, response) => {
    nameRoute(response, 'backup');
    requireCredential(request, credential);
    const { step, time = '' } = request.params;
    const commands = {
      ...assembled.service.commands,
      ...backupCommands(assembled, { stdin: request, stdout: response }),
    };
    const command = step.startsWith('backup') && commands[step];
    if (!command) throw notFound();
    const args = [time, ...(await text(request)).split('\n')].filter(Boolean);
    response.end(await command.run(assembled.deps, args));
  };
}
