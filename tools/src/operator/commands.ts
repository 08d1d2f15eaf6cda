import { resolve } from 'node:path';
import type { ServiceName } from '@filmhold/contracts/common/services';
import { BadBackup } from '@filmhold/service-kit/backup/frames';
import { Problem } from '../../bootstrap/problem.js';
import { step } from '../../bootstrap/progress.js';
import { unlessStopped } from '../../bootstrap/stop-signal.js';
import { PIPE } from './backup-file.ts';
import type { ClusterOptions } from './cluster-installation.ts';
import { describeFindings, examine } from './examine.ts';
import { chooseInstallation } from './installation.ts';
import { restoreBackup } from './restore-backup.ts';
import { runInService } from './service-command.ts';
import { takeBackup } from './take-backup.ts';

export async function operate(service: ServiceName, command: string[], cluster: ClusterOptions): Promise<void> {
  // Without a command the service itself would start, so it is asked for its help.
  const given = command.length > 0 ? command : ['help'];
  console.log(await unlessStopped(runInService(chooseInstallation(cluster), service, given)));
}

async function withFile(title: string, work: typeof takeBackup, path: string, cluster: ClusterOptions): Promise<void> {
  // npm runs a script from the checkout, so the path is resolved from where the command was typed.
  const file = path === PIPE ? PIPE : resolve(process.env.INIT_CWD ?? '', path);
  const installation = chooseInstallation(cluster);
  try {
    console.log(await step(`${title} ${file}`, () => unlessStopped(work(installation, file))));
  } catch (error) {
    const isAboutTheFile = error instanceof BadBackup || (error instanceof Error && 'syscall' in error);
    throw isAboutTheFile ? new Problem(error.message) : error;
  }
}

export function backup(path: string, cluster: ClusterOptions): Promise<void> {
  return withFile('Backing up to', takeBackup, path, cluster);
}

export function restore(path: string, cluster: ClusterOptions): Promise<void> {
  return withFile('Restoring', restoreBackup, path, cluster);
}

export async function doctor(options: ClusterOptions & { mail?: string }): Promise<void> {
  const parts = await unlessStopped(examine(chooseInstallation(options, { evenUnready: true }), options.mail));
  console.log(describeFindings(parts));
  const { fault = [], warning = [] } = Object.groupBy(Object.values(parts).flat(), ({ level }) => level);
  console.log(`\nFaults: ${fault.length}. Warnings: ${warning.length}.`);
  process.exitCode = fault.length > 0 ? 1 : 0;
}
