import { resolve } from 'node:path';
import { serviceNames } from '@filmhold/contracts/common/services';
import { BadBackup } from '@filmhold/service-kit/backup/frames';
import { Problem } from '../../bootstrap/problem.js';
import { step } from '../../bootstrap/progress.js';
import { unlessStopped } from '../../bootstrap/stop-signal.js';
import type { Options } from '../options.ts';
import { PIPE } from './backup-file.ts';
import { describeFindings, examine } from './examine.ts';
import { chooseInstallation } from './installation.ts';
import { restoreBackup } from './restore-backup.ts';
import { runInService } from './service-command.ts';
import { takeBackup } from './take-backup.ts';

export async function operate(options: Options, [name, ...command]: string[]): Promise<void> {
  const service = serviceNames.find((known) => known === name);
  if (!service) throw new Problem(`Name a service: ${serviceNames.join(', ')}.`);
  // With no command, the service itself would start.
  const given = command.length > 0 ? command : ['help'];
  console.log(await unlessStopped(runInService(chooseInstallation(options), service, given)));
}

async function withFile(title: string, work: typeof takeBackup, options: Options, words: string[]): Promise<void> {
  if (words.length !== 1) throw new Problem('Name one backup file, or - for a pipe.');
  // npm runs a script from the checkout, wherever it was typed.
  const file = words[0] === PIPE ? PIPE : resolve(process.env.INIT_CWD ?? '', ...words);
  const installation = chooseInstallation(options);
  try {
    console.log(await step(`${title} ${file}`, () => unlessStopped(work(installation, file))));
  } catch (error) {
    const isAboutTheFile = error instanceof BadBackup || (error instanceof Error && 'syscall' in error);
    throw isAboutTheFile ? new Problem(error.message) : error;
  }
}

export function backup(options: Options, words: string[]): Promise<void> {
  return withFile('Backing up to', takeBackup, options, words);
}

export function restore(options: Options, words: string[]): Promise<void> {
  return withFile('Restoring', restoreBackup, options, words);
}

export async function doctor(options: Options): Promise<void> {
  const parts = await unlessStopped(examine(chooseInstallation(options, { evenUnready: true }), options.mail));
  console.log(describeFindings(parts));
  const { fault = [], warning = [] } = Object.groupBy(Object.values(parts).flat(), ({ level }) => level);
  console.log(`\nFaults: ${fault.length}. Warnings: ${warning.length}.`);
  process.exitCode = fault.length > 0 ? 1 : 0;
}
