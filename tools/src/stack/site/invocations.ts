import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { readJson, replaceJson } from '../../json-file.ts';
import type { Launcher } from '../launcher/launcher.ts';

/** The program that runs a service's `main`. A command's name and arguments go after `args`. */
export interface Invocation {
  file: string;
  args: string[];
  env?: NodeJS.ProcessEnv;
}

const invocationsIn = (folder: string): string => join(folder, 'operate.json');

/** Tells the operator's commands how each service runs. The file holds keys, so only its owner can read it. */
export function publishInvocations(launcher: Launcher, invocations: Record<string, Invocation>): void {
  replaceJson(invocationsIn(launcher.folder), invocations, 0o600);
  launcher.afterStop(() => rm(invocationsIn(launcher.folder), { force: true }));
}

export function readInvocations(folder: string): Record<string, Invocation> | undefined {
  return readJson(invocationsIn(folder));
}
